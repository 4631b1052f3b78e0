import { expect, test } from "vitest";
import { destinationOf } from "./codes";

const RECOVERY = "CFGH-JKMN-PQRT-VWXY-3467";
const LEADS_TO = {
  "join KQTM7": [
    ...["KQTM7", " kqtm7 ", "KQTM7.", "“KQTM7”", "*KQTM7*", "KQ TM-7", "K Q T M 7", "KQ\u200bTM7\u2069"],
    ...["\uff2b\uff31\uff34\uff2d\uff17", "Join my table, the code is KQTM7!", "tryck in KQTM7"],
    ...["http://192.168.1.20:8420/join/KQTM7", "games.example/join/KQTM7/", "https://tv/table/join/KQTM7"],
    ...["Come and play (https://games.example/tableside/join/KQTM7?utm_source=chat).", "<x/join/KQTM7>"],
    ...["https://mail.example/?url=https%3A%2F%2Fgames.example%2Fjoin%2FKQTM7&data=1", "join with kqtm7"],
  ],
  "room KQTM7C": ["kqtm7c", "come with kqtm7c"],
  "table abc234": ["https://games.example/table/abc234#top"],
  "tv abc234": ["On the TV: https://games.example/tableside/tv/abc234."],
  "transfer CFGH-JKMN-PQRT": ["cfghjkmnpqrt", "Code: CFGH\u2011JKMN PQRT.", "a.b/transfer/CFGH-JKMN-PQRT"],
  [`transfer ${RECOVERY}`]: [
    "cfgh jkmn pqrt vwxy 3467",
    `Sign in with ${RECOVERY}`,
    "Cfgh-JKMN-PQRT-VWXY-3467",
  ],
  "handover CFGH-JKMN-PQRT-VWXY": ["'CFGH-JKMN-PQRT-VWXY'", "a.b/handover/CFGH-JKMN-PQRT-VWXY"],
};

test.each(Object.entries(LEADS_TO))("what leads to %s", (place, texts) => {
  const [page, argument] = place.split(" ");
  for (const text of texts) expect(destinationOf(text), text).toEqual({ page, argument });
});

test.each(["http://192.168.1.20:8420/", "see you at eight", "\u200b", "..."])("%s holds no code", (text) => {
  expect(destinationOf(text)).toBeNull();
});

test("a recovery code with a character wrong, missing or doubled never passes for another kind", () => {
  for (const [at, character] of [...RECOVERY].entries()) {
    if (character === "-") continue;
    for (const slip of ["O", "", character + character]) {
      const typed = RECOVERY.slice(0, at) + slip + RECOVERY.slice(at + 1);
      for (const gap of ["-", " ", ""]) {
        const text = typed.replaceAll("-", gap);
        expect([destinationOf(text), destinationOf(text.toLowerCase())], text).toEqual([
          "mistyped",
          "mistyped",
        ]);
      }
    }
  }
});

test.each(["CFGH JKMN PQRT VWXY 3A6I", "oeGH jkmn pqrt vwxy 3467"])("%s is not a handover's code", (text) => {
  expect(destinationOf(text)).toBe("mistyped");
});
