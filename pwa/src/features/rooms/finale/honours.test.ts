import { expect, test } from "vitest";
import type { Standing } from "../../../api/schema";
import { open } from "../../../games/testing";
import { awardInWords, entrances, rowsFor } from "./honours";

await open("horses");

const standing = (fields: Partial<Standing>) => ({ won: 0, played: 2, award: null, ...fields }) as Standing;

test("only the best at a feat is called the best", () => {
  const award = { game: "horses", feat: "quickest", value: 640, best: true };
  expect(awardInWords(standing({ award }))).toEqual({
    title: "The quickest grab",
    deed: "Grabbed a tile in 0.64\u00a0s",
  });
  expect(awardInWords(standing({ award: { ...award, best: false } })).title).toBeNull();
});

test("with no feat, or no words for it, the standings speak", () => {
  const award = { game: "chips", feat: "stack", value: 3, best: true };
  const deeds = [{ award, won: 1 }, {}, { played: 0 }].map((fields) => awardInWords(standing(fields)).deed);
  expect(deeds).toEqual(["Won 1 game", "Played 2 games", "Played 0 games"]);
});

test.each([2, 5, 64])("%i places appear from the last to the first, within ten seconds", (count) => {
  const standings = Array.from({ length: count }, (_, index) => standing({ place: index + 1 }));
  const seconds = standings.map(({ place }) => entrances({ standings }).get(place) ?? Number.NaN);
  expect(seconds.every((each, index) => index === 0 || each < seconds[index - 1])).toBe(true);
  expect([seconds[0] < 10, seconds.at(-1)]).toEqual([true, 0]);
});

test("the cards hold everybody, in rows that differ by one at most", () => {
  for (let count = 1; count <= 64; count++) {
    const rows = rowsFor(count);
    expect(rows.reduce((sum, each) => sum + each)).toBe(count);
    expect(Math.max(...rows) - Math.min(...rows)).toBeLessThanOrEqual(1);
    expect(Math.max(rows.length, ...rows)).toBeLessThanOrEqual(9);
  }
});
