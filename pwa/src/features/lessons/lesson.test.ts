import { expect, test } from "vitest";
import { answerTo, hasLesson, loadSteps } from "./lesson";

test("only a game with a lesson.json has a lesson", () => {
  expect(["kraby", "shared", "chess"].map(hasLesson)).toEqual([true, false, false]);
});

test("a swap is the answer whichever colour was tapped first", async () => {
  const [swap] = (await loadSteps("victory")).filter(({ name }) => name === "swap");
  expect(answerTo(swap, { type: "swap", colours: ["yellow", "green"] })).toBeDefined();
  expect(answerTo(swap, { type: "swap", colours: ["green", "yellow"] })).toBeDefined();
  expect(answerTo(swap, { type: "swap", colours: ["blue", "red"] })).toBeUndefined();
});

test("the answer in a race shows the time that the learner took", async () => {
  const [pair] = (await loadSteps("horses")).filter(({ name }) => name === "pair");
  const answer = answerTo(pair, { ...pair.answers[0].move, reaction_ms: 4321 });
  expect(answer?.frames[0].table.state).toMatchObject({ last_round: { grabs: [{ seat: 0, ms: 4321 }] } });
});
