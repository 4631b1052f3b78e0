import { expect, test } from "vitest";
import type { Decision, Seat } from "../../api/schema";
import { apart, costliest } from "./findings";

/** The versions of seat 0's costliest decisions. Each is `[loss, repeats, by]`, and its index is its version. */
function picked(made: [number, number?, string?][], seat: Partial<Seat> = {}) {
  const decisions = made.map(
    ([loss, repeats = null], version) => ({ version, seat: 0, loss, repeats }) as Decision,
  );
  const events = made.map(([, , by = "player"]) => ({ by }));
  return costliest({ decisions }, { seat: 0, bot: null, earlier: [], ...seat }, events).map(
    (each) => each.version,
  );
}

test("the three costliest come worst first, and what rounds to nothing is no mistake", () => {
  expect(picked([[0.1], [0.3], [0.05], [0.2]])).toEqual([1, 3, 0]);
  expect(picked([[0.004], [0.005]])).toEqual([1]);
});

test("a mistake that was made again is listed once, where it cost most", () => {
  expect(picked([[0.3], [0.4, 0], [0.35, 0], [0.1]])).toEqual([1, 3]);
});

test("a player answers for their own moves only, and a bot for all of its seat's", () => {
  const earlier = [{ name: "Ala", until_version: 1 }];
  expect(picked([[0.4], [0.3, undefined, "bot"], [0.2]], { earlier })).toEqual([2]);
  expect(picked([[0.3, undefined, "bot"]], { bot: "easy" })).toEqual([0]);
});

test("marks move apart, and stay on the line", () => {
  expect(apart([0.5, 0.1]).map((along) => along.toFixed(2))).toEqual(["0.50", "0.10"]);
  expect(apart([1, 0.99, 0.98]).map((along) => along.toFixed(2))).toEqual(["1.00", "0.94", "0.88"]);
});
