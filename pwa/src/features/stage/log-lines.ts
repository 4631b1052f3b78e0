// What has happened at a table, in sentences.

import type { Event, Seat } from "../../api/schema";
import { contextFor } from "../../games/context";
import { wasUndone } from "../../state/table/history";
import { seatName } from "../../ui/names";
import { dayOf } from "../../ui/time";
import { t } from "../../ui/words";
import type { AtTable } from "./stage";

/** Null for an event that needs no words. */
export function logLine({ open, game }: AtTable, event: Event): string | null {
  const seats = seatsAt(open.table.value.seats, event.version);
  const ofTheTable = tableLine(event, seats);
  if (ofTheTable) return ofTheTable;
  const isPrivate = open.phone.seated.value.length === 1 && !open.phone.hidesHands.value;
  const told = isPrivate && "own_text" in event ? { ...event, text: String(event.own_text) } : event;
  const line = game.describe?.(told, contextFor(seats));
  if (!line) return null;
  if (wasUndone(event, open.events.value)) return t("log.undone", { line });
  if (event.by === "deadline") return t("log.timedOut", { line });
  const isStandIn = event.by === "bot" && seats.some(({ seat, bot }) => seat === event.seat && !bot);
  return isStandIn ? t("log.byStandIn", { line }) : line;
}

export function logLines(at: AtTable, events: readonly Event[]): string[] {
  return events.map((event) => logLine(at, event)).filter((line) => line !== null);
}

/** The newest line, up to a version. */
export function lastLine(at: AtTable, version: number): string {
  const newest = at.open.events.value.findLast((event) => event.version <= version && logLine(at, event));
  return (newest && logLine(at, newest)) ?? "";
}

/** A seat that was handed over goes by the name of whoever had it then. */
export function seatsAt(seats: Seat[], version: number): Seat[] {
  return seats.map((seat) => {
    const then = seat.earlier.find(({ until_version }) => version < until_version);
    return then ? { ...seat, name: then.name, player: null, avatar: null, deleted: false } : seat;
  });
}

function tableLine(event: Event, seats: Seat[]): string | null {
  const of = (key: string, seat: number, more = {}) => t(key, { name: seatName(seats, seat), ...more });
  switch (event.type) {
    case "game_started":
      return of("log.started", event.first_seat);
    case "stand_in_started":
      return of("log.standIn", event.seat);
    case "seat_returned":
      return of("log.returned", event.seat);
    case "seat_handed_over":
      return of(event.taken_back ? "log.returned" : "log.handedOver", event.seat);
    case "seat_resigned":
      return of("log.resigned", event.seat);
    case "takeback_asked":
      return of("log.takebackAsked", event.seat);
    case "takeback_agreed":
      return of("log.takebackAgreed", event.seat);
    case "takeback_refused":
      return of("log.takebackRefused", event.seat);
    case "moves_taken_back":
      return of("log.takenBack", event.seat);
    case "holiday_set": {
      const begins = Date.parse(event.until) > Date.parse(event.at);
      return of(begins ? "holiday.of" : "log.holidayOver", event.seat, { day: dayOf(event.until) });
    }
    case "game_scored":
      return t("log.over");
    default:
      return null;
  }
}
