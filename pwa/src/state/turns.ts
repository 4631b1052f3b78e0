// Which of my tables wait for me.

import type { Seat, Table } from "../api/schema";

type Seating = Pick<Table, "seats" | "you" | "guests">;

/** Mine and my guests'. */
export function mySeats({ seats, you, guests }: Seating): Seat[] {
  return seats.filter(({ seat }) => seat === you || guests.some((guest) => guest.seat === seat));
}

export function isMyTurn(table: Seating & Pick<Table, "to_act">): boolean {
  return mySeats(table).some(({ seat, stand_in }) => table.to_act.includes(seat) && !stand_in);
}

/** A live challenge has been accepted, and starts when I open it. */
export function isCalled(table: Table): boolean {
  return mySeats(table).some(({ seat }) => table.awaited.includes(seat));
}

export function waitsForMe(table: Table): boolean {
  return isCalled(table) || isMyTurn(table);
}

/** Tables that wait for me come first, by deadline. The rest keep their order, so that none jumps about. */
export function byUrgency(one: Table, other: Table): number {
  return urgency(one) - urgency(other);
}

function urgency(table: Table) {
  if (isCalled(table)) return 0;
  if (!isMyTurn(table)) return Number.MAX_VALUE;
  return table.deadline ? Date.parse(table.deadline) : Number.MAX_SAFE_INTEGER;
}
