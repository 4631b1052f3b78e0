// Whom a table waits for on other devices, and what this one may do about it.

import { secondsUntil } from "../../api/clock";
import type { Seat } from "../../api/schema";
import { isOwnMove } from "./history";
import type { OpenTable } from "./open-table";

const PATIENCE_SECONDS = 60;

export type Stall = "stalled" | "stalledForDays" | "away";

/** Whether a person on another device plays this seat. */
export function isPlayedElsewhere({ phone }: OpenTable, { seat, bot, stand_in }: Seat): boolean {
  return !bot && !stand_in && !phone.isHere(seat);
}

/** The people whom a player here waits for, at a table by turns. */
export function awaited(open: OpenTable): Seat[] {
  const { options, seats, to_act } = open.table.value;
  if (options.pace !== "async" || open.phone.staying.value.length === 0) return [];
  return seats.filter((seat) => to_act.includes(seat.seat) && isPlayedElsewhere(open, seat));
}

/** Whether somebody here may now bring a stand-in to this seat or, at a live table, hand it over. */
export function mayReplace(open: OpenTable, seat: number): boolean {
  const from = open.powers.value?.told.you_may_replace_from[seat];
  const { waiting_since: since } = open.table.value;
  // What was allowed when the turn began does not depend on this device's idea of the time.
  return Boolean(from && (secondsUntil(from) <= 0 || (since && Date.parse(from) <= Date.parse(since))));
}

/** How a seat holds the table up, if it does and somebody here may do something about it. */
export function stallOf(open: OpenTable, seat: Seat, { race }: { race: boolean }): Stall | null {
  if (!isPlayedElsewhere(open, seat) || !mayReplace(open, seat.seat)) return null;
  const { options, waiting_since: since, to_act } = open.table.value;
  const isToAct = to_act.includes(seat.seat);
  if (options.pace !== "live") return isToAct ? "stalledForDays" : null;
  if (isToAct && since && -secondsUntil(since) >= PATIENCE_SECONDS) return "stalled";

  // A race goes on without somebody, so it never waits long for them.
  if (!race || open.presenceOf(seat.seat) !== "away") return null;
  const lastSign = open.events.value.findLast(
    (event) =>
      event.type === "game_started" ||
      isOwnMove(event, seat.seat) ||
      (event.type === "seat_returned" && event.seat === seat.seat),
  );
  return lastSign && -secondsUntil(lastSign.at) >= PATIENCE_SECONDS ? "away" : null;
}
