// Reading a table's log. It keeps a move that was taken back, and then its undoing.

import type { Event, MovesTakenBack, Table } from "../../api/schema";

export function isInPlay({ status }: Pick<Table, "status">): boolean {
  return status === "playing" || status === "scoring";
}

export function isOver({ status }: Pick<Table, "status">): boolean {
  return status === "finished" || status === "abandoned";
}

/** One person alone with bots. */
export function isPractice({ seats }: Pick<Table, "seats">): boolean {
  return seats.filter(({ bot }) => !bot).length === 1;
}

/** Only a move says who made it: its player, a bot or the clock. */
export function isMove(event: Event): boolean {
  return event.by !== undefined;
}

/** Whether the seat's own player made this move. */
export function isOwnMove(event: Event, seat: number): boolean {
  return event.by === "player" && event.seat === seat;
}

export function isUndoing(event: Event): event is MovesTakenBack {
  return event.type === "moves_taken_back";
}

/** @param event one of the game's own: what happened to the seats meanwhile stands */
export function wasUndone({ version }: Event, log: readonly Event[]): boolean {
  return log.slice(version).some((later) => isUndoing(later) && later.to_version < version);
}

/** The events that a board may act out. Those before an undoing do not lead to the table that it is given. */
export function sinceUndoing(events: readonly Event[]): Event[] {
  return events.slice(events.findLastIndex(isUndoing) + 1);
}
