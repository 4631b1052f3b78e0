// The players whom this device's owner has blocked.

import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Profile } from "../api/schema";
import { keepLastSeen, lastSeen } from "./last-seen";
import { owner } from "./me";
import { steady } from "./steady";

const fetched = signal<{ of: string; players: Profile[] } | null>(null);

/** As last seen, until `refreshBlocks` has been called for this owner. */
export const blocked = steady(
  () =>
    (fetched.value?.of === owner.value?.id ? fetched.value?.players : lastSeen<Profile[]>("blocks")) ?? [],
);

export function isBlocked(id: string | null | undefined): boolean {
  return blocked.value.some((player) => player.id === id);
}

export async function refreshBlocks(signal?: AbortSignal): Promise<void> {
  const as = owner.peek();
  if (!as) return;
  const { players } = await api.get("/me/blocks", { as, signal });
  if (as.id === owner.peek()?.id) keepLastSeen("blocks", players);
  fetched.value = { of: as.id, players };
}

export async function block(player: string): Promise<void> {
  await api.post("/me/blocks", { as: owner.peek(), body: { player } });
  await refreshBlocks();
}

export async function unblock(player_id: string): Promise<void> {
  await api.delete("/me/blocks/{player_id}", { as: owner.peek(), params: { path: { player_id } } });
  await refreshBlocks();
}
