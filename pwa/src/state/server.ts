// What the server says of itself. Nothing depends on an answer, so it is asked once and never again.

import { type ReadonlySignal, signal } from "@preact/signals";
import { apiUrl } from "../api/client";
import type { Server } from "../api/schema";

const known = signal<Server | null>(null);
let asking: Promise<Server | null> | undefined;

export const server: ReadonlySignal<Server | null> = known;

/** Null if it does not answer. */
export function askServer(): Promise<Server | null> {
  asking ??= fetch(apiUrl("/server"), { cache: "no-store" })
    .then(async (response) => (known.value = response.ok ? await response.json() : null))
    .catch(() => null);
  return asking;
}
