import { expect, test } from "vitest";
import type { Move, VictoryState } from "../../api/schema";
import { open, tableOf } from "../testing";
import { Course } from "./course";
import { COLOURS, type VictoryTable } from "./rules";
import { choiceFor, decisionOf, Turn } from "./turn";
import { prompt, speak, whyNot } from "./words";

const { ctx } = await open("victory");

function facing(moves: Move[], state: Partial<VictoryState> = {}) {
  const usual: Partial<VictoryState> = {
    phase: "play",
    track: { goal: 28, victory_squares: [3], red_squares: [22, 23, 24, 25, 26, 27] },
    pawns: [2, 3],
    scale: [],
    hand: ["green-3", "red-2", "victory"],
    hand_sizes: [3, 2],
    trick: [],
    last_trick: null,
  };
  return tableOf<VictoryTable>({ ...usual, ...state }, { legal_moves: moves });
}

const following = facing(
  [
    { type: "play", card: "green-3" },
    { type: "play", card: "victory" },
  ],
  { trick: [{ seat: 1, card: "green-11" }], scale: ["blue", "red"] },
);

test("a swap is previewed once two colours are picked, and a third pick starts again", () => {
  const table = facing([{ type: "swap", colours: ["blue", "green"] }], { phase: "scale", scale: COLOURS });
  const one = new Turn(table, new Turn(table).withColour("blue"));
  expect([one.move, one.scale]).toEqual([null, COLOURS]);
  const two = new Turn(table, one.withColour("yellow"));
  expect(two.move).toEqual({ type: "swap", colours: ["blue", "yellow"] });
  expect(two.scale).toEqual(["yellow", "green", "orange", "purple", "red", "blue"]);
  expect(two.withColour("red")).toEqual({ colours: ["red"] });
  expect(two.withColour("blue")).toEqual({ colours: ["yellow"] });
});

test("a pawn advances unless a rival is picked, and a second tap on the rival undoes that", () => {
  const table = facing([{ type: "advance" }, { type: "push", seat: 0 }], {
    phase: "advance",
    pawns: [23, 25, 22],
  });
  const turn = new Turn({ ...table, you: 1 });
  expect([turn.move, turn.pawnMove]).toEqual([{ type: "advance" }, { seat: 1, square: 26 }]);
  const push = new Turn(turn.table, turn.withRival(0));
  expect([push.move, push.pawnMove]).toEqual([
    { type: "push", seat: 0 },
    { seat: 0, square: 21 },
  ]);
  expect(push.withRival(0)).toEqual({});
});

test("a hint makes the choice that adds up to its move", () => {
  const move: Move = { type: "place", colour: "red" };
  const table = facing([move], { phase: "scale" });
  expect(new Turn(table, choiceFor(move, table)).move).toEqual(move);
  expect(choiceFor({ type: "play", card: "victory" }, following)).toEqual({ lifted: 2 });
});

test("a decision outlasts news that leaves the game as it was, and nothing else", () => {
  expect(decisionOf({ ...structuredClone(following), version: 99 })).toBe(decisionOf(following));
  expect(decisionOf({ ...following, legal_moves: [] })).not.toBe(decisionOf(following));
  expect(decisionOf(facing(following.legal_moves, { ...following.state, trick: [] }))).not.toBe(
    decisionOf(following),
  );
});

test("a player who must follow is told so, and given the tips that matter", () => {
  expect(prompt(following, ctx)).toBe("Your turn: follow green");
  expect(whyNot(new Turn(following))).toContain("You must follow green");
  const tips = Object.entries(new Turn(following).tips).filter(([, matters]) => matters);
  expect(tips.map(([tip]) => tip.split(".")[2])).toEqual(["follow", "scale", "victory", "jump"]);
});

test("the keys speak the hand, the trick and the pawns", () => {
  expect(speak(following, ctx)).toEqual({
    hand: "Your cards: green 3, red 2, and Victory. You may play green 3, Victory.",
    board:
      "Bo plays green 11. Trick 5 of 7: Bo is winning. The colour led is green. The scale, weakest colour first: blue, red.",
    scores: "Ala, on square 2. Bo, on square 3. The goal is square 28.",
  });
  const watched = speak(facing([], { hand: null }), ctx);
  expect([watched.hand, watched.board]).toEqual([undefined, "No card has been played. The scale is empty."]);
});

test.each([0.8, 2.5, 6])(
  "in a box of shape %d each square of any track adjoins the one before it",
  (shape) => {
    for (let goal = 8; goal <= 60; goal++) {
      const course = new Course(goal, shape);
      for (let square = 0; square <= goal; square++) {
        const [before, here] = [course.place(square - 1), course.place(square)];
        expect(Math.abs(here.row - before.row) + Math.abs(here.column - before.column)).toBe(1);
      }
      expect(course.place(goal).row).toBe(course.rows - 1);
    }
  },
);
