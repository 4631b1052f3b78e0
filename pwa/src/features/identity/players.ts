// From what was typed and picked to a player of this phone.

import { api } from "../../api/client";
import { changeProfile, givenName, guestNamed, guests, owner } from "../../state/me";
import type { Identity } from "../../state/storage";
import { AVATARS } from "../../ui/avatars/faces";
import { asSeen } from "../../ui/names";

/** A phone's keyboard chooses the capitals as often as its user does. */
export function isSameName(one: string, other: string): boolean {
  return asSeen(one).toLowerCase() === asSeen(other).toLowerCase();
}

export function isOwnersName(name: string): boolean {
  return givenName.value !== "" && isSameName(name, givenName.value);
}

/** The guest of an earlier game, or a new one if all of that name are among the ids `present`. */
export function guestCalled(name: string, present: string[] = []): Promise<Identity> {
  const known = guests.value.find((guest) => isSameName(guest.name, name) && !present.includes(guest.id));
  return guestNamed(known?.name ?? name, present);
}

/** With no picture, they keep the one that they have. */
export async function wearing(player: Identity, picture: string | undefined): Promise<Identity> {
  const avatar = AVATARS.find((each) => each === picture);
  if (!avatar) return player;
  if (player.id === owner.value?.id) await changeProfile({ avatar });
  else await api.patch("/me", { as: player, body: { avatar } });
  return player;
}
