// The players whose tokens this device holds: its owner, the owner's guests, and a table screen.
// The server is the truth about them, and storage holds a copy.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { randomHex } from "../api/bytes";
import { ApiError, api, refusedToken } from "../api/client";
import type { Player, PlayerChange } from "../api/schema";
import { destinationOf } from "./codes";
import { steady } from "./steady";
import { type Identity, latest, store, stored } from "./storage";
import { adoptOldGuests, oldGuests } from "./upgrading";

export const owner = steady(() => stored.value.player);
export const guests = steady(() => stored.value.guests);
/** Those who sit at the open table, if it is on this device. No server knows them. */
export const visitors = signal<Identity[]>([]);
export const screenHost = steady(() => stored.value.screen);

/** The owner's name, or nothing if they have not given one. */
export const givenName = computed(() => (owner.value && !owner.value.unnamed ? owner.value.name : ""));

const lastProfile = signal<Player | null>(null);
/** All that the server says of the owner, once it has been asked. */
export const profile: ReadonlySignal<Player | null> = computed(() =>
  lastProfile.value?.id === owner.value?.id ? lastProfile.value : null,
);

/** What is typed in a newcomer's name field, which goes along to another of the server's addresses. */
export const draftName = signal("");

let lastChange: Promise<unknown> = Promise.resolve();

refusedToken.subscribe((token) => token && forgetToken(token));

/** The owner, who is signed up under a placeholder if need be, and asked for a name later. */
export function ensureOwner(placeholder: string): Promise<Identity> {
  return inTurn(async () => latest().player ?? signUp("player", placeholder, undefined, { unnamed: true }));
}

export function ensureScreenHost(name: string, invitation?: string): Promise<Identity> {
  return inTurn(async () => latest().screen ?? signUp("screen", name, invitation));
}

/** The owner, who takes this name only if they have none yet. */
export async function ownerNamed(name: string, invitation?: string): Promise<Identity> {
  const { player } = latest();
  return player && !player.unnamed ? player : renameOwner(name, invitation);
}

/** Changes the owner's name at every table, or signs them up. */
export function renameOwner(name: string, invitation?: string): Promise<Identity> {
  return inTurn(async () => {
    const known = latest().player;
    if (!known) return signUp("player", name, invitation);
    const player = await renamed(known, name);
    store({ player });
    return player;
  });
}

/** Changes the owner's picture or holiday. */
export function changeProfile(body: Pick<PlayerChange, "avatar" | "away_until">): Promise<Player> {
  return inTurn(async () => {
    lastProfile.value = await api.patch("/me", { as: requireOwner(), body });
    return lastProfile.value;
  });
}

/** The owner's guest from an earlier game, unless all of that name are among the ids `present`. */
export async function guestNamed(name: string, present: string[] = []): Promise<Identity> {
  await refreshPlayers();
  return inTurn(async () => {
    const known = latest().guests.find((guest) => guest.name === name && !present.includes(guest.id));
    if (known) return known;
    const guest = await api.post("/me/guests", { as: requireOwner(), body: { name } });
    store({ guests: [...latest().guests, { ...guest, adopted: true }] });
    return guest;
  });
}

/** Learns what other devices have changed. It fails with a 401 if they have signed this one out. */
export function refreshPlayers(): Promise<Player | null> {
  return inTurn(async () => {
    const { player } = latest();
    if (!player) return null;
    await adoptOldGuests(player);
    const [me, theirs] = await Promise.all([
      api.get("/me", { as: player }),
      api.get("/me/guests", { as: player }),
    ]);
    // Another window may have made this device somebody else's meanwhile.
    if (latest().player?.token !== player.token) return me;
    lastProfile.value = me;
    store({
      player: me.name === player.name ? player : { id: me.id, name: me.name, token: player.token },
      guests: theirs.guests.map((guest) => ({ ...guest, adopted: true })),
    });
    return me;
  });
}

/** Makes this device that of the player whose transfer or recovery code is in this text. */
export async function signIn(text: string): Promise<Identity> {
  const found = destinationOf(text);
  if (found === "mistyped") throw new ApiError({ status: 422, code: "mistyped_code" });
  const code = found?.argument ?? text;
  return become(() => api.post("/transfers", { body: { code } }));
}

export function signInWithToken(token: string): Promise<Identity> {
  return become(() => api.get("/me", { as: { token } }).then(({ id, name }) => ({ id, name, token })));
}

/** Deletes the owner and their guests. It fails with a 401 on a device that was signed out. */
export async function deleteOwner(): Promise<void> {
  await refreshPlayers();
  await inTurn(async () => {
    // The token was good just now, so a 401 means that a first try worked and its answer was lost.
    await api.delete("/me", { as: requireOwner() }).catch(unlessSignedOut);
    store({ player: null, guests: [], tables: {} });
  });
}

export async function deleteGuest(guest: Identity): Promise<void> {
  await api.delete("/me", { as: guest }).catch(unlessSignedOut);
  await refreshPlayers();
}

/** For `catch`. */
export function unlessSignedOut(error: unknown): null {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
  return null;
}

async function become(signIn: () => Promise<Identity>): Promise<Identity> {
  const player = await inTurn(async () => {
    const player = await signIn();
    store({ player, guests: oldGuests() });
    // Only a player's other devices are warned that an owner has signed one in.
    store({ signInSeen: (await api.get("/me", { as: player })).signed_in_by_owner_at });
    return player;
  });
  await refreshPlayers();
  return player;
}

function requireOwner(): Identity {
  const { player } = latest();
  if (!player) throw new ApiError({ status: 401, code: "bad_token" });
  return player;
}

/** The owner's guests leave with the owner. */
function forgetToken(token: string) {
  const { player, guests, screen } = latest();
  const isOwners = player?.token === token;
  store({
    player: isOwners ? null : player,
    guests: isOwners ? [] : guests.filter((guest) => guest.token !== token),
    screen: screen?.token === token ? null : screen,
  });
}

/** The secret is kept until the answer is, so that a repeat gets the same player, even after a reload. */
async function signUp(
  role: "player" | "screen",
  name: string,
  code?: string,
  marks?: { unnamed: true },
): Promise<Identity> {
  const { [role]: secret = randomHex(), ...secrets } = latest().secrets;
  store({ secrets: { ...secrets, [role]: secret } });
  // On a server that is by invitation, whoever is on this device already vouches for the newcomer.
  const invitation = (latest().player ?? latest().screen)?.token ?? code;
  const first = await api.post("/players", { body: { name, secret, invitation } });
  const player = { ...(first.name === name ? first : await renamed(first, name)), ...marks };
  store({ [role]: player, secrets });
  return player;
}

async function renamed({ id, token }: Identity, name: string): Promise<Identity> {
  const me = await api.patch("/me", { as: { token }, body: { name } });
  if (id === owner.peek()?.id) lastProfile.value = me;
  return { id, name: me.name, token };
}

/** One change at a time, so that a late answer never overwrites a newer one. */
function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => null);
  return done;
}
