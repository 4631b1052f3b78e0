import type { Event } from "../../api/schema";
import { isBlocked } from "../../state/blocks";
import { sheets } from "../../ui/sheet";
import { announce, toast } from "../../ui/toast";
import { logLine } from "../stage/log-lines";
import type { AtTable } from "../stage/stage";

const SHOWN_TO_ALL: Event["type"][] = [
  "stand_in_started",
  "seat_returned",
  "seat_handed_over",
  "seat_resigned",
  "takeback_refused",
  "moves_taken_back",
];

/** Says each event to screen readers, and shows those that no board does. */
export function announceEvents(at: AtTable, events: Event[]): void {
  for (const event of events) {
    const line = logLine(at, event);
    // A sheet stays open when the game starts behind it.
    const isHidden = event.type === "game_started" && sheets.peek().length > 0;
    const isOfBlocked = isBlocked(at.open.table.value.seats.find(({ seat }) => seat === event.seat)?.player);
    const isShown = isHidden || (SHOWN_TO_ALL.includes(event.type) && !isOfBlocked);
    if (line) (isShown ? toast : announce)(line);
  }
}
