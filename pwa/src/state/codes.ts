// Reads whatever a player was sent or wrote down: a code or a link, alone or inside a message.

// The server's alphabet. It has no vowels, which tells a code from the words around it.
const LETTERS = "CFGHJKMNPQRTVWXY34679";
const GAP = "[^\\p{L}\\p{N}]";
// Codes are told apart by their length. Of the short ones, a table's is odd and a room's even.
const LONGEST_SHORT_CODE = 8;
const LONG_CODES: Record<number, string> = {
  12: "transfer",
  16: "handover",
  20: "transfer",
  24: "invitation",
};
const SHORTEST_SLIP = 11;
const LEAST_SHARE_OF_LETTERS = 0.7;

// The page and its argument end the path, whatever folder the app is served from.
const LINK =
  /\/(join|table|tv|room|screen|handover|transfer|invitation|rules)\/([a-z\d-]+)(?![a-z\d-]*\/[a-z\d])/i;
const WORDS = /[\p{L}\p{N}]+/gu;
const HYPHENATED = /[\p{L}\p{N}]+(?:\p{Pd}[\p{L}\p{N}]+)*/gu;
const SHORT_CODE = new RegExp(`^[${LETTERS}]{5,${LONGEST_SHORT_CODE}}$`);
const SPELT_OUT = new RegExp(`^${GAP}*(?:[${LETTERS}]${GAP}*){5,}$`, "u");
// A recovery code, as it is copied by hand. With one group spoilt, the other four would make a handover's code.
const FIVE_GROUPS = /^\s*(?:\S{3,5}\s+){4}\S{3,5}\s*$/;

export type Destination = { page: string; argument: string };

/** The page that it leads to. A long code with a slip in it leads nowhere, or it might pass for a shorter one. */
export function destinationOf(text: string): Destination | "mistyped" | null {
  const plain = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // Mail and chat apps wrap a link in one of their own.
  const link = plain.replace(/%2F/gi, "/").match(LINK);
  if (link) return { page: link[1].toLowerCase(), argument: link[2] };

  // A code in capitals goes before the words around it.
  const capitals = plain.toUpperCase();
  const whole = joined(capitals);
  const isWhole =
    SPELT_OUT.test(capitals) ||
    (FIVE_GROUPS.test(capitals) && shareOfLetters(whole) >= LEAST_SHARE_OF_LETTERS);
  const code = isWhole ? whole : (codeIn(plain) ?? codeIn(capitals));
  if (!code) return null;
  if (SHORT_CODE.test(code)) return { page: code.length % 2 ? "join" : "room", argument: code };
  const page = LONG_CODES[code.length];
  return page && shareOfLetters(code) === 1
    ? { page, argument: code.replace(/.{4}(?=.)/g, "$&-") }
    : "mistyped";
}

/** A long code is a run of words that are mostly of the alphabet, so that it takes its slips along. */
function codeIn(text: string): string | undefined {
  const runs = [""];
  for (const word of (text.match(HYPHENATED) ?? []).map(joined)) {
    if (shareOfLetters(word) >= LEAST_SHARE_OF_LETTERS) runs[runs.length - 1] += word;
    else runs.push("");
  }
  const long = runs.find((run) => run.length >= SHORTEST_SLIP);
  return long?.toUpperCase() ?? text.match(WORDS)?.find((word) => SHORT_CODE.test(word));
}

function joined(text: string) {
  return text.match(WORDS)?.join("") ?? "";
}

function shareOfLetters(word: string) {
  return [...word].filter((letter) => LETTERS.includes(letter)).length / word.length;
}
