// The people whom a player can challenge, and how they are shown away from a table.

/** @import { Child, Player, Seat } from "../types.js" */
/** @import { Opponent, Profile, Rival } from "./types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { avatar, seatName } from "../ui/seats.js";

const COLOURS = 6;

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
 * @param {Child} [remark]
 */
export function personPlate(person, remark) {
  const words = h(
    "span",
    { class: "who" },
    h("bdi", null, nameOf(person)),
    remark && h("small", null, remark),
  );
  return h("span", { class: "nameplate" }, avatar(asSeat(person)), words);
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
  const seat = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  return /** @type {Seat} */ ({ seat, name, avatar, bot: null });
}
