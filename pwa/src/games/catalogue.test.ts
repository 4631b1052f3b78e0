import { expect, test } from "vitest";
import { store } from "../state/storage";
import { aboutGame, allGames, can, isKnownGame, optionsInWords, variantsOf } from "./catalogue";
import { reasonInWords } from "./context";
import { sameMove } from "./moves";
import { open, SEATS } from "./testing";

const { game } = await open("victory");

test("each folder with an about/ is a game", () => {
  expect(allGames().map(({ id }) => id)).toEqual(["horses", "kraby", "victory"]);
  expect(["shared", "constructor"].filter(isKnownGame)).toEqual([]);
});

test("the server's other games come after them, and one that it does not list has only its id", () => {
  const chips = { id: "chips", name: "Chips!", min_players: 3, max_players: 5, can: ["hints"] };
  store({ games: [chips, { ...chips, id: "kraby" }] });
  expect(allGames().map(({ name }) => name)).toEqual(["Horses", "Kraby", "Victory", "Chips!"]);
  expect([can("chips", "hints"), can("chips", "review"), aboutGame("chips").practiceBots]).toEqual([
    true,
    false,
    2,
  ]);
  store({ games: [] });
  expect([isKnownGame("chips"), aboutGame("sea_war").name]).toEqual([false, "Sea war"]);
});

test("a variant is on only if the table has all of its options", () => {
  expect(variantsOf("victory", { track: { goal: 16, victory_squares: [3, 6, 9, 12] } })).toEqual(["short"]);
  expect(variantsOf("victory", { track: { goal: 16, victory_squares: [3, 7] } })).toEqual([]);
  expect(variantsOf("victory", {})).toEqual([]);
});

test("a game puts its own options into words", () => {
  expect(optionsInWords("victory", { track: { goal: 20 } })).toEqual(["20 squares to the goal"]);
  expect(optionsInWords("horses", { even_up: true })).toEqual(["Even it up"]);
  expect(optionsInWords("kraby", { hints: true })).toEqual([]);
});

test("a refusal is in the game's words, if it has any for it", () => {
  const words = (code: string) =>
    reasonInWords(game, { game: "victory", seats: SEATS }, "refusal", { code, params: { card: "red-2" } });
  expect(words("not_in_hand")).toBe("You do not have red 2 in your hand.");
  expect(words("stale_version")).toBeNull();
});

test("the order of a move's fields and lists does not make it another move", () => {
  expect(
    sameMove({ type: "swap", colours: ["red", "blue"] }, { colours: ["blue", "red"], type: "swap" }),
  ).toBe(true);
  expect(sameMove({ type: "push", seat: 1 }, { type: "push", seat: 2 })).toBe(false);
  expect(sameMove(null, null)).toBe(false);
});
