// What a finished table's places mean, the same on its result and on the first page.

import type { Seat } from "../api/schema";

type Finisher = Pick<Seat, "seat" | "mostly_bot" | "resigned">;

interface Placed<Each> {
  seats: Each[];
  places: number[] | null;
}

export function inOrder<Each extends Pick<Seat, "seat">>({ seats, places }: Placed<Each>): Each[] {
  return [...seats].sort((a, b) => (places ? places[a.seat] - places[b.seat] : 0));
}

/** A first place is no win where a stand-in earned it. */
export function winnersOf({ seats, places }: Placed<Omit<Finisher, "resigned">>): number[] {
  return seats.filter(({ seat, mostly_bot }) => places?.[seat] === 1 && !mostly_bot).map(({ seat }) => seat);
}

/** The groups of seats that are level on score, and were told apart by the game's tie-break. */
export function tieBreaks(table: Placed<Finisher>, scores: number[]): number[][] {
  const order = inOrder(table).filter(({ resigned }) => !resigned);
  const groups = order.map((one) =>
    order.filter((other) => scores[other.seat] === scores[one.seat] && other.mostly_bot === one.mostly_bot),
  );
  return groups
    .filter((group, index) => group[0] === order[index])
    .map((group) => group.map(({ seat }) => seat))
    .filter((group) => new Set(group.map((seat) => table.places?.[seat])).size > 1);
}
