import { expect, test } from "vitest";
import { tieBreaks, winnersOf } from "./places";

function placed(places: number[], { bots = [] as number[], resigned = [] as number[] } = {}) {
  const seats = places.map((_, seat) => ({
    seat,
    mostly_bot: bots.includes(seat),
    resigned: resigned.includes(seat),
  }));
  return { seats, places };
}

test("a first place is a win, unless a stand-in earned it", () => {
  expect(winnersOf(placed([1, 3, 1]))).toEqual([0, 2]);
  expect(winnersOf(placed([1, 2], { bots: [0, 1] }))).toEqual([]);
});

test("a tie-break is named only where it parted equal scores", () => {
  expect(tieBreaks(placed([3, 1, 2]), [2, 5, 2])).toEqual([[2, 0]]);
  expect(tieBreaks(placed([1, 3, 1]), [4, 1, 4])).toEqual([]);
  expect(tieBreaks(placed([3, 2, 1], { bots: [0] }), [4, 1, 4])).toEqual([]);
  expect(tieBreaks(placed([2, 1], { resigned: [0] }), [4, 4])).toEqual([]);
});
