// The players whom this device's owner has blocked.

import { computed, signal } from "@preact/signals";
import { api } from "../api/client";
import type { Profile } from "../api/schema";
import { owner } from "./me";

const fetched = signal<{ of: string; players: Profile[] } | null>(null);

/** Empty until `refreshBlocks` has been called for this owner. */
export const blocked = computed(
  () => (fetched.value?.of === owner.value?.id && fetched.value?.players) || [],
);

export async function refreshBlocks(): Promise<void> {
  const as = owner.peek();
  if (as) fetched.value = { of: as.id, players: (await api.get("/me/blocks", { as })).players };
}

export async function block(player: string): Promise<void> {
  await api.post("/me/blocks", { as: owner.peek(), body: { player } });
  await refreshBlocks();
}

export async function unblock(player_id: string): Promise<void> {
  await api.delete("/me/blocks/{player_id}", { as: owner.peek(), params: { path: { player_id } } });
  await refreshBlocks();
}
