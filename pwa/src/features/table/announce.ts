import type { Event } from "../../api/schema";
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
    if (line) (isHidden || SHOWN_TO_ALL.includes(event.type) ? toast : announce)(line);
  }
}
