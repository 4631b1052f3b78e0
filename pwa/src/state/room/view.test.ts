import { expect, test } from "vitest";
import type { Series } from "../../api/schema";
import { room, series, TOURNAMENT, table } from "./fixtures";
import { type Situation, type View, viewFor } from "./view";

const TV = { onScreen: true, mine: [] };
const one = (status: "lobby" | "playing" | "finished") => table("one", status, "ala bo");
const two = (status: "lobby" | "playing" | "finished") => table("two", status, "cy di");

/** What a device shows after each step. */
function follow(steps: (Series | null)[], device: Partial<Situation> = {}) {
  let shown: View | null = null;
  return steps.map((step) => {
    shown = viewFor({ room: room(step), mine: ["cy"], onScreen: false, choice: null, ...device }, shown);
    return shown.stage === "table" ? shown.id : shown.stage;
  });
}

test("a stranger is asked to join, and a TV is not", () => {
  expect(follow([null], { mine: [] })).toEqual(["join"]);
  expect(follow([null], TV)).toEqual(["hall"]);
});

test("a phone follows its player to their table, and keeps the result until the next game is chosen", () => {
  const steps = (["lobby", "playing", "finished"] as const).map((status) =>
    series([one(status), two(status)]),
  );
  expect(follow([...steps, series([two("lobby")], {}, 2)])).toEqual(["hall", "two", "two", "hall"]);
});

test("a tournament's own deal leaves a result on screen, and its start does not", () => {
  const next = (status: "lobby" | "playing") => series([table("next", status, "ala bo")], TOURNAMENT, 2);
  const steps = [series([two("playing")], TOURNAMENT), next("lobby"), next("lobby"), next("playing")];
  expect(follow(steps)).toEqual(["two", "two", "two", "next"]);
});

test("a latecomer watches, and somebody whose game is over or who has a bye sees the hall", () => {
  expect(follow([series([one("playing")])])).toEqual(["one"]);
  expect(follow([series([one("playing"), two("finished")])])).toEqual(["hall"]);
  expect(follow([series([one("playing"), table("bye", "abandoned", "cy", true)])])).toEqual(["hall"]);
});

test("a TV shows all the boards, unless there is only one game", () => {
  expect(follow([series([one("playing"), two("finished")])], TV)).toEqual(["boards"]);
  const noGames = [table("bye", "abandoned", "cy", true), table("left", "abandoned", "")];
  expect(follow([series([...noGames, one("playing")])], TV)).toEqual(["one"]);
});

test("a choice holds for its own round only", () => {
  const steps = [series([two("playing")]), series([two("playing")], {}, 2)];
  expect(follow(steps, { choice: { stage: "hall", round: "series 1 open" } })).toEqual(["hall", "two"]);
});

test("a watch key shows the boards while there are any", () => {
  const steps = [series([one("playing")]), series([one("finished")])];
  expect(follow(steps, { ...TV, byKey: true })).toEqual(["boards", "hall"]);
});

test("a league takes a TV from round to round, and leaves a phone in the hall", () => {
  const league = { ...TOURNAMENT, pace: "async" as const };
  const steps = [series([two("playing")], league), series([one("playing")], league, 2)];
  expect(follow(steps, TV)).toEqual(["two", "one"]);
  expect(follow(steps)).toEqual(["hall", "hall"]);
});

test("an evening that is ended during a game leaves its players at their board, and then at their result", () => {
  const ended = { status: "finished" } as const;
  const steps = [series([one("playing")]), series([one("playing")], ended), series([one("finished")], ended)];
  expect(new Set(follow(steps))).toEqual(new Set(follow(steps.slice(0, 1))));
  expect(follow([steps[0], series([one("finished")]), steps[2]]).at(-1)).toBe("hall");
});
