// How a room, its series and its people are named and pictured.

/** @import { Seat } from "../types.js" */
/** @import { Person, Room, Series } from "./types.js" */
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { avatar, seatName } from "../ui/seats.js";

const COLOURS = 6;

/** @param {Room} room */
export function roomName({ name }) {
  return name ? isolate(name) : t("room.gameNight");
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
    [...people.values()].map((person, index) => ({ ...person, seat: index % COLOURS }))
  );
  // At a table a bot is named by its seat, which changes from game to game.
  const named = seats.map((seat) =>
    seat.bot ? { ...seat, bot: null, name: t(`room.bot.${seat.bot}`) } : seat,
  );

  /** @param {string} id */
  const name = (id) => seatName(named, ids.indexOf(id));

  /** @param {string} id */
  const picture = (id) => people.has(id) && avatar(seats[ids.indexOf(id)]);

  /**
   * @param {string} id
   * @param {(string | false | null | undefined)[]} [remarks]
   */
  function plate(id, remarks = []) {
    const small = remarks.filter(Boolean).join(" · ");
    const words = h("span", { class: "who" }, h("bdi", null, name(id)), small && h("small", null, small));
    return h("span", { class: "nameplate" }, picture(id), words);
  }
  return { name, picture, plate };
}
