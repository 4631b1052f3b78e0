import { expect, test } from "vitest";
import { series, standing, table } from "./fixtures";
import { cellsFor, columnsOnScreen, earlierStandings, movements } from "./standings";

const after = (round: number, ...standings: ReturnType<typeof standing>[]) =>
  series([table("one", "finished", "ala bo")], { standings }, round);
const first = after(1, standing("ala", 10), standing("bo", 0));

test("a page that opens late claims no gains, but for the first game's", () => {
  const third = after(3, standing("ala", 30, 3));
  expect(earlierStandings(first, null)).toEqual([]);
  expect(earlierStandings(third, null)).toBe(third.standings);
});

test("gains stay until another game or a bye counts", () => {
  const last = { series: first, earlier: [] };
  expect(earlierStandings(after(2, ...first.standings), last)).toEqual([]);
  expect(earlierStandings(after(2, standing("ala", 10), standing("bo", 5)), last)).toBe(first.standings);
});

test("a round's gains add up as its tables finish", () => {
  const tables = [
    { ...table("one", "finished", "ala bo"), points: [10, 0] },
    table("two", "playing", "cy di"),
  ];
  const half = series(tables, { standings: [standing("ala", 20, 2)] }, 2);
  const whole = after(2, standing("ala", 20, 2), standing("cy", 10));
  expect(earlierStandings(whole, { series: half, earlier: first.standings })).toBe(first.standings);
});

test("a row comes from its last place, across the columns", () => {
  const earlier = [standing("ala", 10), standing("bo", 7), standing("cy", 3)];
  const now = [standing("cy", 13), standing("ala", 10), standing("bo", 7), standing("di", 5)];
  expect(movements(now, earlier, cellsFor(now.length, 2))).toEqual([
    { gained: 10, across: 1, down: 0 },
    { gained: 0, across: 0, down: -1 },
    { gained: 0, across: -1, down: 1 },
    { gained: 5, across: 0, down: 0 },
  ]);
});

test("a TV's columns differ by one row at most, at any number", () => {
  for (let rows = 1; rows <= 64; rows++) {
    const cells = cellsFor(rows, columnsOnScreen(rows));
    const heights = [0, 1, 2, 3]
      .map((at) => cells.filter(({ column }) => column === at).length)
      .filter(Boolean);
    expect(heights.reduce((sum, height) => sum + height)).toBe(rows);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
  }
});
