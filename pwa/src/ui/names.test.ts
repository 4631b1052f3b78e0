import { afterEach, beforeAll, expect, test } from "vitest";
import { colourOf, company, type Person, seatName } from "./names";
import { setLanguage } from "./words";

const named = (...names: string[]): Person[] => names.map((name, index) => ({ name, id: `id${index}` }));
const colours = (people: Person[]) => people.map((_, index) => colourOf(people, index));
const names = (people: Person[]) => people.map((_, index) => seatName(people, index));
const asSpectator = (people: Person[]) => people.map(({ name }) => ({ name, player: null }));

beforeAll(() => setLanguage("en"));
afterEach(() => {
  company.value = [];
});

test("namesakes are numbered, whatever cannot be seen in their names", () => {
  expect(names(named("Ala", "Bo", "A\u200bla", "\ufeff"))).toEqual(["Ala 1", "Bo", "A\u200bla 2", "Player"]);
});

test("a room's numbers hold at its tables", () => {
  company.value = named("Anna", "Anna", "Bo").map((member, index) => ({
    ...member,
    namesake: [1, 2, null][index],
  }));
  const seats = ["id1", "id2", "id0"].map((player) => ({ player, name: player === "id2" ? "Bo" : "Anna" }));
  expect(names(seats)).toEqual(["Anna 2", "Bo", "Anna 1"]);
  expect(names(seats.slice(0, 2))).toEqual(["Anna 2", "Bo"]);
});

const EIGHT = ["Ala", "Bo", "Cy", "Dag", "Eva", "Filip", "Gun", "Hanna"];

test("a colour that nobody contests goes by the player, not by the seat", () => {
  const people = named("Ala", "Bo");
  expect(colours([...people].reverse())).toEqual(colours(people).reverse());
});

test("no two at a table share a colour, not even namesakes", () => {
  expect(new Set(colours(named(...EIGHT))).size).toBe(8);
  expect(new Set(colours(named("Ala", "Ala", "Ala"))).size).toBe(3);
});

test("those who go on from a table into a room keep their colours, whoever comes later", () => {
  const people = named(...EIGHT);
  const atTable = colours(people.slice(0, 4));
  company.value = people;
  expect(colours(people).slice(0, 4)).toEqual(atTable);
});

test("a room's members keep their colours in any seating, on a table screen too", () => {
  const members = named(...EIGHT);
  company.value = members;
  const inRoom = colours(members);
  expect(new Set(inRoom).size).toBe(members.length);
  for (const seating of [
    [7, 0, 3],
    [6, 5, 4, 2, 1],
    [3, 7],
  ]) {
    const seats = seating.map((index) => members[index]);
    expect(colours(seats)).toEqual(seating.map((index) => inRoom[index]));
    expect(colours(asSpectator(seats))).toEqual(colours(seats));
  }
});
