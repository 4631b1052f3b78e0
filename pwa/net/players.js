// The players whose tokens this device holds: its owner, the owner's guests, and a table screen.
// The server is the truth about them, and storage holds a copy.

/** @import { Me, Player } from "../types.js" */
import { randomHex } from "../lib/bytes.js";
import { t } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { ApiError, api } from "./api.js";

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** The owner's name, or nothing if they have not given one. */
export function givenName() {
  const { player } = stored();
  return player && !player.unnamed ? player.name : "";
}

/** The owner, without asking for a name. */
export function owner() {
  return inTurn(async () => stored().player ?? signUp("player", t("player.unnamed"), { unnamed: true }));
}

/**
 * The owner, who takes this name only if they have none yet.
 *
 * @param {string} name
 */
export function ownerNamed(name) {
  return givenName() ? owner() : renameOwner(name);
}

/**
 * Changes the owner's name at every table, or signs them up.
 *
 * @param {string} name
 */
export function renameOwner(name) {
  return inTurn(async () => {
    const known = stored().player;
    if (!known) return signUp("player", name);
    const player = await renamed(known, name);
    store({ player });
    return player;
  });
}

export function screenHost() {
  return inTurn(async () => stored().screen ?? signUp("screen", t("screen.title")));
}

/**
 * A guest from an earlier game, unless all of that name are present already.
 *
 * @param {string} name
 * @param {string[]} [present] ids
 * @returns {Promise<Player>}
 */
export async function guestNamed(name, present = []) {
  const player = await owner();
  await refreshPlayers();
  return inTurn(async () => {
    const known = stored().guests.find((guest) => guest.name === name && !present.includes(guest.id));
    if (known) return known;
    const guest = await api("POST", "/me/guests", { as: player, body: { name } });
    store({ guests: [...stored().guests, { ...guest, adopted: true }] });
    return guest;
  });
}

/**
 * Learns what other devices have changed. It fails with a 401 if they have signed this one out.
 *
 * @returns {Promise<Me | null>} the owner, if there is one
 */
export function refreshPlayers() {
  return inTurn(async () => {
    const { player } = stored();
    if (!player) return null;
    await adoptGuests(player);
    const [me, { guests }] = await Promise.all([
      api("GET", "/me", { as: player }),
      api("GET", "/me/guests", { as: player }),
    ]);
    // Another tab may have made this device somebody else's meanwhile.
    if (stored().player?.token !== player.token) return me;
    store({
      player: me.name === player.name ? player : { id: me.id, name: me.name, token: player.token },
      guests: guests.map((/** @type {Player} */ guest) => ({ ...guest, adopted: true })),
    });
    return me;
  });
}

/**
 * Makes this device that of the player whose transfer or recovery code this is.
 *
 * @param {string} code
 * @returns {Promise<Player>}
 */
export async function signIn(code) {
  const player = await inTurn(async () => {
    const player = await api("POST", "/transfers", { body: { code } });
    store({ player, guests: stored().guests.filter((guest) => !guest.adopted) });
    return player;
  });
  await refreshPlayers();
  return player;
}

/** Deletes the owner and their guests. It fails with a 401 on a device that was signed out. */
export async function deleteOwner() {
  if (!(await refreshPlayers())) throw new ApiError({ status: 401, code: "bad_token" });
  await inTurn(async () => {
    // The token was good just now, so a 401 means that a first try worked and its answer was lost.
    await api("DELETE", "/me", { as: stored().player }).catch(unlessSignedOut);
    store({ player: null, guests: [], tables: {} });
  });
}

/** @param {Player} guest */
export async function deleteGuest(guest) {
  await api("DELETE", "/me", { as: guest }).catch(unlessSignedOut);
  await refreshPlayers();
}

/** @param {unknown} error */
export function unlessSignedOut(error) {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
  return null;
}

/**
 * The first release signed guests up as players of their own.
 *
 * @param {Player} player
 */
async function adoptGuests(player) {
  for (const { token } of stored().guests.filter((guest) => !guest.adopted)) {
    await api("POST", "/me/guests", { as: player, body: { token } }).catch((error) => {
      // The guest has been deleted, or has become somebody else's.
      if (error.code !== "invalid_request") throw error;
    });
  }
}

/**
 * The secret is kept until the answer is, so that a repeat gets the same player, even after a reload.
 *
 * @param {"player" | "screen"} role
 * @param {string} name
 * @param {{ unnamed?: boolean }} [marks]
 * @returns {Promise<Player>}
 */
async function signUp(role, name, marks) {
  const { [role]: secret = randomHex(), ...secrets } = stored().secrets ?? {};
  store({ secrets: { ...secrets, [role]: secret } });
  const first = await api("POST", "/players", { body: { name, secret } });
  const player = { ...(first.name === name ? first : await renamed(first, name)), ...marks };
  store({ [role]: player, secrets });
  return player;
}

/**
 * @param {Player} player
 * @param {string} name
 * @returns {Promise<Player>}
 */
async function renamed({ id, token }, name) {
  const me = await api("PATCH", "/me", { as: { token }, body: { name } });
  return { id, name: me.name, token };
}

/**
 * One change at a time, so that a late answer never overwrites a newer one.
 *
 * @template T
 * @param {() => Promise<T>} change
 */
function inTurn(change) {
  const done = lastChange.then(change);
  lastChange = done.catch(() => null);
  return done;
}
