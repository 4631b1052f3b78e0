// What a player is called and which colour is theirs, the same on every page and on every device.

import { signal } from "@preact/signals";
import type { Seat } from "../api/schema";
import { isBlocked } from "../state/blocks";
import { isolate, t } from "./words";

/** A seat, a member, a row of standings or a rival. */
export type Person = Pick<Seat, "name"> &
  Partial<
    Pick<Seat, "seat" | "player" | "avatar" | "bot" | "bot_number" | "program" | "resigned" | "deleted">
  > & {
    id?: string;
    namesake?: number | null;
  };

/** As many as styles/base.css has. */
const COLOURS = 8;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// The empty Braille cell is a symbol to Unicode, and a space to everybody else.
const BLANKS = /[\s\u2800]+/g;

/** The people of the room that is open, oldest first. They keep their numbers and colours at each of its tables. */
export const company = signal<readonly Person[]>([]);

/** Namesakes are numbered, so that two Annas can be told apart. The name cannot turn its neighbours round. */
export function seatName(people: readonly Person[], index: number): string {
  const person = people[index];
  if (!person) return t("player.former");
  const name = isolate(plainName(person));
  const namesakes = people.filter((other) => nameAsSeen(other) === nameAsSeen(person));
  // A room gives its own numbers, which outlast a namesake's leaving.
  const numbers = namesakes.map((each) => each.namesake ?? inCompany(each)?.namesake);
  const place = namesakes.indexOf(person);
  if (numbers.every(Boolean)) return `${name} ${numbers[place]}`;
  return namesakes.length > 1 ? `${name} ${place + 1}` : name;
}

/** A CSS colour for `--seat`. It comes from the name, which a table screen knows as well as a phone does. */
export function colourOf(people: readonly Person[], index: number): string {
  const inRoom = shareOut(company.value, ownColour);
  const here = shareOut(people, (person) => inRoom.get(inCompany(person) ?? person) ?? ownColour(person));
  return `var(--seat-${here.get(people[index]) ?? 0})`;
}

export function initialOf(person: Person): string {
  const [initial] = nameAsSeen(person).toUpperCase();
  return initial;
}

/** The player's id, where the viewer is told it. */
export function idOf(person: Person): string | null {
  return person.player ?? person.id ?? null;
}

/** A name without what the eye cannot see. It is only for comparing: emoji and some scripts need their joiners. */
export function asSeen(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").replace(BLANKS, " ").trim();
}

function nameAsSeen(person: Person): string {
  return asSeen(plainName(person));
}

function plainName(person: Person): string {
  if (person.deleted) return t("player.former");
  // A game goes on after a block, and a new name would be a way to write to the blocker.
  if ("seat" in person && isBlocked(person.player)) return t("player.blocked");
  return asSeen(person.name) ? person.name : t("player.unnamed");
}

/** A spectator is told no ids, and then a name must do. */
function inCompany(person: Person): Person | undefined {
  const id = person.bot ? null : idOf(person);
  const matches = company.value.filter((other) =>
    id ? idOf(other) === id : nameAsSeen(other) === nameAsSeen(person),
  );
  return matches.length === 1 ? matches[0] : undefined;
}

/** By the FNV-1a hash of the name. */
function ownColour({ name }: Person): number {
  const bytes = new TextEncoder().encode(asSeen(name));
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0) % COLOURS;
}

/** Of two who wish for one colour, the later to come takes the next that is free, until all are in use. */
function shareOut(people: readonly Person[], wishOf: (person: Person) => number): Map<Person, number> {
  const taken = new Set<number>();
  return new Map(
    people.map((person) => {
      if (taken.size === COLOURS) taken.clear();
      let colour = wishOf(person);
      while (taken.has(colour)) colour = (colour + 1) % COLOURS;
      taken.add(colour);
      return [person, colour];
    }),
  );
}
