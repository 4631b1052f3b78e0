// Short messages: shown and spoken, or only spoken. overlays.tsx draws them.

import { signal } from "@preact/signals";
import { ApiError } from "../api/client";
import { hasMessage, t } from "./words";

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 60;
const SPOKEN_KEPT = 8;

/** The key makes the same words, said twice, two messages to a screen reader. */
type Message = { key: number; text: string };

export const shown = signal<Message | null>(null);
export const spoken = signal<Message[]>([]);
let count = 0;

/** @returns what takes the message away, if it is outdated before its time */
export function toast(text: string): () => void {
  const message = { key: count++, text };
  shown.value = message;
  function remove() {
    if (shown.peek() === message) shown.value = null;
  }
  setTimeout(remove, Math.max(SHORTEST_MS, text.length * MS_PER_CHARACTER));
  return remove;
}

/** For screen readers only. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek(), { key: count++, text }].slice(-SPOKEN_KEPT);
}

export function clearAnnouncements(): void {
  spoken.value = [];
}

export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error.app");
  const key = `error.${error.code}`;
  return hasMessage(key) ? t(key, error.params) : error.message;
}

/** Tells the player why something failed, unless it was only cut short by leaving the page. */
export function complain(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof ApiError)) console.error(error);
  toast(explain(error));
}
