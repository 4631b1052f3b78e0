import type { Message, Seat } from "../../api/schema";
import { seatName } from "../../ui/names";
import { isolate } from "../../ui/words";

/** Null if its writer no longer sits there: a lobby renumbers its seats, and a seat can change hands. */
export function seatOf(seats: Seat[], { seat, name }: Message): number | null {
  return seat !== null && seats[seat]?.name === name ? seat : null;
}

export function writerOf(seats: Seat[], message: Message): string {
  const seat = seatOf(seats, message);
  return seat === null ? isolate(message.name) : seatName(seats, seat);
}
