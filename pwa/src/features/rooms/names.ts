// What a room, its series and its screens are called.

import type { Room, Series } from "../../api/schema";
import { isolate, t } from "../../ui/words";

export function roomName({ name }: Room): string {
  return name ? isolate(name) : t("room.gameNight");
}

export function seriesName({ name, games, pace }: Series): string {
  if (name) return isolate(name);
  if (!games) return t("room.evening");
  return t(pace === "live" ? "room.tournament" : "room.league");
}

/** From its player's id. The screen shows it too, so that players know it for their own. */
export function screenName(id: string): string {
  return t("room.screen", { number: 100 + (Number.parseInt(id.slice(0, 8), 36) % 900) });
}
