import { render } from "preact";
import { expect, test } from "vitest";
import type { KrabyState, Move, Event as TableEvent } from "../../api/schema";
import { moveKey } from "../moves";
import { open, tableOf } from "../testing";
import { hands } from "./pages";
import { ColourSum } from "./pieces";
import { claimFault, type KrabyTable } from "./rules";
import { Sea } from "./Sea";
import { choiceFor, Turn } from "./turn";
import { prompt, slideAdvice, speak } from "./words";

const { game, ctx } = await open("kraby");

const LEGEND: Record<string, string> = { "@": "island", b: "blue", g: "green" };
const grid = (...rows: string[]) => rows.map((row) => [...row].map((letter) => LEGEND[letter] ?? null));
const slide = (side: "top" | "left" | "right", line: number): Move => ({
  type: "slide",
  colour: "blue",
  side,
  line,
});
const EMPTY = [null, null, null];

function facing(state: Partial<KrabyState> = {}) {
  const usual: Partial<KrabyState> = {
    size: 5,
    board: grid(".....", "..b..", "..@b.", "..gb.", "....."),
    phase: "slide",
    hand: ["green", "blue"],
    holds: [EMPTY, EMPTY],
    claims_each: 3,
    figures: { blue: 2, green: 2 },
    values: { blue: -1, green: -1 },
    last_slide: null,
  };
  const moves = [slide("top", 3), slide("right", 1), slide("left", 2)];
  return tableOf<KrabyTable>({ ...usual, ...state }, { legal_moves: moves });
}

function drawn(picture: Parameters<typeof render>[0]) {
  const root = document.createElement("div");
  render(picture, root);
  return root;
}

test("a slide is previewed with what it does to its colour", () => {
  const table = facing();
  const turn = new Turn(table, choiceFor(slide("top", 3), table));
  expect(turn.preview).toEqual({ colour: "blue", before: -1, after: 3 });
  expect(turn.move).toEqual(slide("top", 3));
});

test("two ways to one cell are one landing and one move", () => {
  const table = facing();
  expect(new Turn(table).landings.map(({ cell }) => `${cell}`)).toEqual(["1,3", "2,1"]);
  const [top, right, left] = table.legal_moves.map((move) => moveKey(game, table, move));
  expect([top === right, top === left]).toEqual([true, false]);
});

test("a near miss lands, and a wide one does not", () => {
  const turn = new Turn(facing());
  expect(turn.landingNear([2.4, 0])?.cell).toEqual([2, 1]);
  expect(turn.landingNear([4, 0])).toBeUndefined();
});

test("a figure is offered only if one of my holds can take it", () => {
  const holds = [
    [null, null, "blue"],
    [null, "green", null],
    ["green", null, null],
  ];
  const { state } = facing({ holds, figures: { green: 1, pink: 3 } });
  expect(claimFault(state, 0, { colour: "green" })).toBe("no_hold_for_colour");
  expect(claimFault(state, 0, { colour: "pink" })).toBeNull();
});

test("a chosen hold is dropped when the next figure cannot go there", () => {
  const turn = new Turn(facing({ phase: "claim", holds: [EMPTY, [null, "green", null]] }), { hold: 2 });
  expect([turn.withFigure("blue").hold, turn.withFigure("green").hold]).toEqual([2, undefined]);
});

test("a claim is urged once waiting costs something", () => {
  const advice = (state: Partial<KrabyState>) => slideAdvice(new Turn(facing(state)));
  const withEmpty = (cells: number) =>
    grid(
      ..."bbbbbbbbbbbb@bbbbbbbbbbbb"
        .slice(cells)
        .padStart(25, ".")
        .split(/(?<=^(?:.{5})+)/),
    );
  expect(advice({})).toContain("To score, grow groups");
  expect(advice({ holds: [EMPTY, [null, "green", null]] })).toContain("leaves you less choice");
  expect(advice({ board: withEmpty(10) })).toContain("Claim soon: 5 turns left");
  expect(prompt(facing({ board: withEmpty(9), phase: "claim" }), ctx)).toContain("Claim soon: 5 turns left");
  expect(advice({ board: withEmpty(6) })).toBe("Claim this turn, or a hold stays empty.");
});

test("a cell says the size of its group", () => {
  const sea = drawn(<Sea turn={new Turn(facing())} events={[]} onPick={() => {}} />);
  const labels = ["1,2", "3,3", "2,2", "1,3"].map((cell) =>
    sea.querySelector(`[data-cell="${cell}"]`)?.getAttribute("aria-label"),
  );
  expect(labels).toEqual([
    "blue crab, row 2, column 3, group of 1",
    "blue crab, row 4, column 4, group of 2",
    "island, row 3, column 3",
    "landing place, row 2, column 4",
  ]);
});

test("the keys speak the hand, the groups and the ships", () => {
  expect(speak(facing({ holds: [EMPTY, [null, "green", null]] }), ctx)).toEqual({
    hand: "Your tiles: green crab and blue crab.",
    board:
      "blue crab: worth -1, 2 figures left. Group sizes: 2, 1. green crab: worth -1, 2 figures left. Group sizes: 1. Empty cells: 20.",
    scores: "Ala: 0 points. Bo: -2 points. ×2 hold: green crab.",
  });
});

test("a colour's sum counts the groups that score alike", () => {
  const groups = [-1, 5, -1, -1].map((points) => ({ colour: "blue" as const, cells: [], points }));
  const terms = drawn(<ColourSum colour="blue" groups={groups} />).querySelectorAll(
    ".kraby-terms > *, strong",
  );
  expect([...terms].map((term) => term.textContent)).toEqual(["+5", "3×−1", "= 2"]);
});

test("a replay's hands follow the draws and the slides", () => {
  const events = [
    { type: "tiles_drawn", seat: 0, tiles: ["pink", "blue", "pink"] },
    { type: "tiles_drawn", seat: 1, tiles: ["green"] },
    { type: "tile_slid", seat: 0, colour: "pink" },
  ] as TableEvent[];
  expect(hands(events).map((hand) => drawn(hand).textContent)).toEqual(["blue crabpink crab", "green crab"]);
});
