import { beforeAll, expect, test } from "vitest";
import type { Table } from "../../api/schema";
import { byUrgency } from "../../state/turns";
import { addLaterWords, setLanguage } from "../../ui/words";
import { standingAt } from "./table-words";

const SEATS = [0, 1].map((seat) => ({ seat, name: `Player ${seat}` }));
const PLAYING = {
  status: "playing",
  seats: SEATS,
  you: 0,
  you_former_seat: null,
  guests: [],
  to_act: [1],
  awaited: [],
};
const table = (changes: object) => ({ ...PLAYING, deadline: null, ...changes }) as unknown as Table;

beforeAll(() => Promise.all([setLanguage("en"), addLaterWords()]));

test.each([
  ["In play", {}],
  ["Your turn", { guests: [{ seat: 1 }] }],
  ["Seat handed over", { you: null, you_former_seat: 0 }],
  ["Not started", { status: "lobby", to_act: [], awaited: [1] }],
  ["Ready to start", { status: "lobby", to_act: [], awaited: [0] }],
])("a table reads %s", (label, changes) => {
  expect(standingAt(table(changes), []).label).toBe(label);
});

test("a game that is ready goes before my turns, which go by deadline", () => {
  const inOrder = [
    table({ status: "lobby", to_act: [], awaited: [0] }),
    table({ to_act: [0], deadline: "2027-01-01T10:00:00Z" }),
    table({ to_act: [0], deadline: "2027-01-02T10:00:00Z" }),
    table({ to_act: [0] }),
    table({}),
  ];
  expect([...inOrder].reverse().sort(byUrgency)).toEqual(inOrder);
});
