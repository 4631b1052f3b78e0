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

/** By seat. Their initials differ, and they read alike in every language of the app. */
const BOT_NAMES = ["Robo", "Pixel", "Gizmo", "Turbo", "Zigzag", "Bip"];

/** @param {number} seat */
export function botName(seat) {
  return BOT_NAMES[seat % BOT_NAMES.length];
}

/**
 * A seat's picture, which fills its box, or null if it has none.
 *
 * @param {Pick<Seat, "seat" | "bot" | "avatar">} seat
 * @param {Attributes} [attributes]
 */
export function face({ seat, bot, avatar }, attributes) {
  if (bot) return picture(`avatars-robot${seat % BOT_NAMES.length}`, attributes);
  return avatar ? avatarPicture(avatar, attributes) : null;
}

/**
 * @param {Avatar} avatar
 * @param {Attributes} [attributes]
 */
export function avatarPicture(avatar, attributes) {
  return picture(`avatars-${avatar}`, attributes);
}
