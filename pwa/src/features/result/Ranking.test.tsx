import { render } from "preact";
import { beforeAll, expect, test } from "vitest";
import type { Event, Seat, Table } from "../../api/schema";
import { addLaterWords, setLanguage } from "../../ui/words";
import { headline, Ranking } from "./Ranking";

beforeAll(() => Promise.all([setLanguage("en"), addLaterWords()]));

/** The result's words, as Ala sees them. The clock has made a move for the second seat. */
function result(scores: number[], places: number[], seats: Partial<Seat>[] = []) {
  const table = {
    seats: ["Ala", "Bo", "Cy"].map((name, seat) => ({ seat, name, bot: null, ...seats[seat] })),
    you: 0,
    places,
    result: { scores },
  } as Table;
  const page = document.createElement("div");
  render(<Ranking table={table} events={[{ seat: 1, by: "deadline" } as Event]} isTappable={false} />, page);
  const words = (selector: string) => [...page.querySelectorAll(selector)].map((part) => part.textContent);
  return {
    headline: headline(table, false),
    places: words(".place"),
    rows: words(".who"),
    notes: words(".note"),
  };
}

test("the result goes by places, and says where a tie-break decided one", () => {
  expect(result([2, 5, 2], [3, 1, 2])).toEqual({
    headline: "Bo wins!",
    places: ["1", "2", "3"],
    rows: ["BoWinner · A bot made some moves", "Cy", "AlaYou"],
    notes: ["Cy and Ala are level on score, so a tie-break decided their places."],
  });
  expect(result([4, 1, 4], [1, 3, 1])).toMatchObject({
    headline: "Ala and Cy share the win!",
    places: ["1", "1", "3"],
    notes: [],
  });
});

test("a seat that a bot played is no win", () => {
  const byBot = { mostly_bot: true };
  const { headline, rows, notes } = result([4, 1, 4], [3, 2, 1], [byBot]);
  expect([headline, rows[2]]).toEqual(["Cy wins!", "AlaYou · Played mostly by a bot"]);
  expect(notes).toEqual([expect.stringContaining("A seat that a bot played")]);
  expect(result([4, 1, 2], [1, 3, 2], [byBot, byBot, byBot]).headline).toBe("A bot finished this game");
});

test("namesakes keep their numbers, whatever their places and whoever has left", () => {
  const { headline, rows } = result([1, 2, 3], [3, 2, 1], [{}, { name: "Cy", left: true }]);
  expect([headline, rows[1]]).toEqual(["Cy 2 wins!", "Cy 1A bot made some moves"]);
});
