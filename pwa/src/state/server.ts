// What the server says of itself. Nothing depends on an answer, so it is asked once and never again.

import { type ReadonlySignal, signal } from "@preact/signals";
import { apiUrl } from "../api/client";
import type { Server } from "../api/schema";

const tag = document.querySelector<HTMLMetaElement>('meta[name="server-access"]');

/** As the page was told when it was served, which for one that the service worker keeps may be long ago. */
export const wasByInvitation = tag?.content === "invited";

const known = signal<Server | null>(null);
let asking: Promise<Server | null> | undefined;

export const server: ReadonlySignal<Server | null> = known;

/** Null if it does not answer, or if the page has no tag: the server is then open, and has no lasting address. */
export function askServer(): Promise<Server | null> {
  if (!tag) return Promise.resolve(null);
  asking ??= fetch(apiUrl("/server"), { cache: "no-store" })
    .then(async (response) => (known.value = response.ok ? await response.json() : null))
    .catch(() => null);
  return asking;
}
