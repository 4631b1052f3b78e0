// How a room, its series and its people are named and pictured.

/** @import { Seat } from "../types.js" */
/** @import { Remark } from "../ui/seats.js" */
/** @import { Person, Room, Series } from "./types.js" */
import { isolate, t } from "../lib/i18n.js";
import { avatar, botRemarks, plateOf, seatName } from "../ui/seats.js";

/** @param {Room} room */
export function roomName({ name }) {
  return name ? isolate(name) : t("room.gameNight");
}

/**
 * A number that the screen shows too, so that players know it for their own.
 *
 * @param {string} id its player's
 */
export function screenName(id) {
  return t("room.screen", { number: 100 + (Number.parseInt(id.slice(0, 8), 36) % 900) });
}

/** @param {Series} series */
export function seriesName({ name, games, pace }) {
  if (name) return isolate(name);
  if (!games) return t("room.evening");
  return t(pace === "live" ? "room.tournament" : "room.league");
}

/**
 * Namesakes are numbered as at a table, among the members and those who have left points behind.
 *
 * @param {Room} room
 * @param {Series | null} [series]
 */
export function namesIn(room, series = room.series) {
  /** @type {Map<string, Person>} */
  const people = new Map([...room.members, ...room.removed].map((member) => [member.id, member]));
  for (const row of series?.standings ?? []) if (!people.has(row.player)) people.set(row.player, row);
  const ids = [...people.keys()];
  const seats = /** @type {Seat[]} */ (
    [...people.values()].map((person, index) => ({ ...person, seat: index }))
  );

  /** @param {string} id */
  const name = (id) => seatName(seats, ids.indexOf(id));

  /** @param {string} id */
  const picture = (id) => people.has(id) && avatar(seats[ids.indexOf(id)]);

  /**
   * @param {string} id
   * @param {Remark[]} [remarks]
   */
  const plate = (id, remarks = []) =>
    plateOf(picture(id), name(id), [...botRemarks(people.get(id) ?? { bot: null }), ...remarks]);

  return { name, picture, plate };
}
