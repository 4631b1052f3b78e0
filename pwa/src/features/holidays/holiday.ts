// A holiday stops a player's clocks at their tables by turns.

import { secondsUntil } from "../../api/clock";
import type { Player } from "../../api/schema";
import { dayOf } from "../../ui/time";
import { t } from "../../ui/words";

type Person = Pick<Player, "away_until">;

/** The day on which somebody's holiday ends, while it lasts. */
export function holidayOf({ away_until: until }: Person): string | null {
  return until && secondsUntil(until) > 0 ? dayOf(until) : null;
}

export function holidayRemark(person: Person): string | null {
  const day = holidayOf(person);
  return day && t("holiday.until", { day });
}
