import { render, type VNode } from "preact";
import { expect, test } from "vitest";
import type { HorsesRound, ReviewedRound } from "../../api/schema";
import { open, tableOf } from "../testing";
import { breakdown, roundTimes } from "./pages";
import type { HorsesTable } from "./rules";
import { RoundVerdict } from "./Verdict";
import { countedSum, seconds, speak } from "./words";

const { ctx } = await open("horses");

const ROUND: HorsesRound = {
  round: 2,
  dice: ["green", "blue"],
  target: "rosette-1",
  winner: 1,
  grabs: [
    { seat: 0, tile: "red", ms: 300 },
    { seat: 1, tile: "rosette-1", ms: 640 },
  ],
  stolen: { tile: "blue-green", seat: 0 },
};

function texts(picture: VNode, selector: string) {
  const root = document.createElement("div");
  render(picture, root);
  return [...root.querySelectorAll(selector)].map((element) =>
    element.textContent?.replaceAll("\u00a0", " "),
  );
}

test("a lead of under a hundredth does not read as none", () => {
  expect([640, 4].map(seconds)).toEqual(["0.64\u00a0s", "0.004\u00a0s"]);
});

test("a miss is no rival time, and a stolen horse is shown and told", () => {
  const verdict = <RoundVerdict table={tableOf<HorsesTable>({ last_round: ROUND })} own={null} ctx={ctx} />;
  expect(texts(verdict, "p")).toEqual(["Bo wins in 0.64 s And takes a horse from Ala"]);
  expect(texts(verdict, ".horses-art")).toHaveLength(2);
});

test("a time is added up only where it counted as longer than it was", () => {
  const own = { seat: 1, round: 2, tile: "rosette-1", right: true, handicap: 0 };
  expect(countedSum(ROUND, { ...own, ms: 635 })).toBeNull();
  expect(countedSum(ROUND, { ...own, ms: 300, handicap: 250 })?.replaceAll("\u00a0", " ")).toBe(
    "You: 0.30 s + 0.25 s handicap + 0.09 s network lag = 0.64 s",
  );
});

test("the breakdown follows the places and tells each tie-break", () => {
  const won = [
    ["blue", "red"],
    ["green", "rosette-1"],
    ["rosette-3", "rosette-4", "rosette-5"],
    ["yellow", "rosette-2"],
  ];
  const result = {
    game: "horses" as const,
    winners: [2],
    scores: [2, 2, 3, 2],
    horses: [2, 1, 0, 1],
    rosettes: [[], [1], [3, 4, 5], [2]],
  };
  const page = breakdown(tableOf<HorsesTable>({ won }, { result, places: [4, 3, 1, 2] }), ctx);
  expect(texts(page, ".seat-tag-name")).toEqual(["Cruz", "Dag", "Bo", "Ala"]);
  expect(texts(page, ".tally > p")).toEqual([
    expect.stringContaining("Dag is ahead with the higher rosette."),
    expect.stringContaining("Bo is ahead with more rosettes."),
  ]);
});

test("a review gives the times of right grabs only", () => {
  const rounds = [
    { round: 1, target: "red", winner: 0, grabs: [{ seat: 0, tile: "red", reaction_ms: 1250 }] },
    { round: 2, target: "blue", winner: null, grabs: [{ seat: 0, tile: "green", reaction_ms: 300 }] },
  ] as ReviewedRound[];
  expect(texts(roundTimes(rounds, 0), "li")).toEqual(["red horse1.25 swon", "blue horse–"]);
});

test("a key tells the dice no sooner than the screen does", () => {
  const table = tableOf<HorsesTable>({
    dice: ["red", "blue"],
    reveal_at: new Date(800).toISOString(),
    won: [["red"], []],
  });
  const at = (ms: number) => speak(table, { ...ctx, serverNow: () => ms });
  expect(at(799).board).toBe("The dice are not shown yet. Gone from the middle: red horse.");
  expect(at(800)).toEqual({
    board: "The dice show red and blue. Gone from the middle: red horse.",
    scores: "Ala: 1 tile. Bo: 0 tiles.",
  });
});
