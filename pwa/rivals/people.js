// The people whom a player can challenge, and how they are shown away from a table.

/** @import { Player, Seat } from "../types.js" */
/** @import { Opponent, Profile, Rival } from "./types.js" */
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { avatar, plateOf, seatName } from "../ui/seats.js";

/**
 * My latest rivals, and then the other members of my rooms.
 *
 * @param {Player} player
 * @param {AbortSignal} [signal]
 * @returns {Promise<Opponent[]>}
 */
export async function opponents(player, signal) {
  const get = (/** @type {string} */ path) => api("GET", path, { as: player, signal });
  /** @type {[{ rivals: Rival[] }, { rooms: { members: (Profile & { bot: string | null })[] }[] }]} */
  const [{ rivals }, { rooms }] = await Promise.all([get("/me/rivals"), get("/me/rooms")]);
  const members = rooms.flatMap((room) => room.members).filter(({ bot }) => !bot);
  /** @type {Profile[]} */
  const blocked =
    members.length > 0 ? (await get("/me/blocks")).players : rivals.filter((each) => each.blocked);
  const leftOut = [player, ...stored().guests, ...blocked].map(({ id }) => id);
  return [...rivals, ...members]
    .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index)
    .filter(({ id }) => !leftOut.includes(id));
}

/** @param {Profile} person */
export function nameOf(person) {
  return seatName([asSeat(person)], 0);
}

/**
 * @param {Profile} person
 * @param {string} [remark]
 */
export function personPlate(person, remark) {
  return plateOf(avatar(asSeat(person)), nameOf(person), [remark]);
}

/** @param {Opponent} opponent */
export function recordInWords({ played, ahead = 0, behind = 0 }) {
  if (!played) return t("rivals.fellow");
  const standing = ahead === behind ? "level" : ahead > behind ? "ahead" : "behind";
  return t(`rivals.record.${standing}`, { ahead, behind });
}

/**
 * A person keeps one colour, which also tells most namesakes apart.
 *
 * @param {Profile} person
 */
function asSeat({ id, name, avatar }) {
  const seat = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return /** @type {Seat} */ ({ seat, name, avatar, bot: null });
}
