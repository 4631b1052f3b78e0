// The pictures that players choose for themselves, and the names and faces of bots.

/** @import { Attributes, Avatar, Seat } from "../../types.js" */
import { picture } from "../shared/art.js";

/** @type {Avatar[]} */
export const AVATARS = [
  "bear",
  "cat",
  "dog",
  "fox",
  "frog",
  "lion",
  "mouse",
  "owl",
  "panda",
  "penguin",
  "rabbit",
  "turtle",
];

/** By seat, or by number in a room. Their initials differ, and they read alike in every language of the app. */
const BOT_NAMES = ["Robo", "Pixel", "Gizmo", "Turbo", "Zigzag", "Bip"];

/** @param {Pick<Seat, "seat" | "bot_number">} bot */
export function botName({ seat, bot_number }) {
  const number = bot_number ?? seat;
  const lap = Math.floor(number / BOT_NAMES.length);
  return `${BOT_NAMES.at(number % BOT_NAMES.length)}${lap > 0 ? ` ${lap + 1}` : ""}`;
}

/**
 * A seat's picture, which fills its box, or null if it has none.
 *
 * @param {Pick<Seat, "seat" | "bot" | "bot_number" | "avatar">} seat
 * @param {Attributes} [attributes]
 */
export function face({ seat, bot, bot_number, avatar }, attributes) {
  if (bot) return picture(`avatars-robot${(bot_number ?? seat) % BOT_NAMES.length}`, attributes);
  return avatar ? avatarPicture(avatar, attributes) : null;
}

/**
 * @param {Avatar} avatar
 * @param {Attributes} [attributes]
 */
export function avatarPicture(avatar, attributes) {
  return picture(`avatars-${avatar}`, attributes);
}
