// The players whose tokens this device holds: its owner, guests without a phone, and a table screen.

/** @import { Player } from "../types.js" */
import { t } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { api } from "./api.js";

const GUESTS_REMEMBERED = 20;
const SIGN_UP_SECONDS = 4;

/** The owner's name, or nothing if they have not given one. */
export function givenName() {
  const { player } = stored();
  return player && !player.unnamed ? player.name : "";
}

/**
 * The owner under this name, signed up or renamed as needed.
 *
 * @param {string} name
 * @returns {Promise<Player>}
 */
export async function ownerNamed(name) {
  const { player } = stored();
  if (player && givenName() === name) return player;
  const named = player
    ? { ...(await api("PATCH", "/me", { as: player, body: { name } })), token: player.token }
    : await signUp(name);
  store({ player: named });
  return named;
}

/** The owner, without asking for a name. */
export async function owner() {
  const player = stored().player ?? { ...(await signUp(t("player.unnamed"))), unnamed: true };
  store({ player });
  return player;
}

export async function screenHost() {
  const screen = stored().screen ?? (await signUp(t("screen.title")));
  store({ screen });
  return screen;
}

/** @param {string} name */
export async function guestNamed(name) {
  const guest = stored().guests.find((known) => known.name === name) ?? (await signUp(name));
  const others = stored().guests.filter((known) => known.id !== guest.id);
  store({ guests: [guest, ...others].slice(0, GUESTS_REMEMBERED) });
  return guest;
}

/**
 * @param {string} name
 * @returns {Promise<Player>}
 */
function signUp(name) {
  // A repeat makes a second player, so a slow server is given longer.
  return api("POST", "/players", { body: { name }, takes: SIGN_UP_SECONDS });
}
