// What the server last told this device's owner, to be shown while there is no link.
// It is only a copy, so it lies beside the storage document, one entry a key, and losing it does no harm.

import type { Table } from "../api/schema";
import { owner } from "./me";
import { STORAGE_KEY } from "./storage";

const PREFIX = `${STORAGE_KEY} seen `;
// Few enough to leave the storage document all the room that it could need.
const MOST_ENTRIES = 60;

interface Entry {
  at: number;
  value: unknown;
}

// Nobody is shown, or left with, what was cut for an earlier owner.
owner.subscribe(() => {
  const mine = keyOf("");
  withStorage(() => remove(keys().filter((key) => !key.startsWith(mine))));
});

/** What was last kept under this name. Give a name a new ending when its shape changes. */
export function lastSeen<T>(name: string): T | null {
  return withStorage(() => read(keyOf(name))?.value as T) ?? null;
}

export function keepLastSeen(name: string, value: unknown): void {
  if (!owner.peek()) return;
  withStorage(() => {
    localStorage.setItem(keyOf(name), JSON.stringify({ at: Date.now(), value } satisfies Entry));
    if (keys().length <= MOST_ENTRIES) return;
    const dated = keys().map((key) => ({ key, at: read(key)?.at ?? 0 }));
    const newestFirst = dated.sort((one, other) => other.at - one.at).map(({ key }) => key);
    remove(newestFirst.slice(MOST_ENTRIES));
  });
}

/** @param table as it was cut for the owner */
export function keepTable(table: Table): void {
  keepLastSeen(`table ${table.id}`, table);
}

export function keptTable(id: string): Table | null {
  return lastSeen<Table>(`table ${id}`);
}

function keyOf(name: string) {
  return `${PREFIX}${owner.peek()?.id} ${name}`;
}

function keys() {
  const all = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "");
  return all.filter((key) => key.startsWith(PREFIX));
}

function read(key: string): Entry | null {
  return JSON.parse(localStorage.getItem(key) ?? "null");
}

function remove(unwanted: string[]) {
  for (const key of unwanted) localStorage.removeItem(key);
}

/** Storage may be blocked or full. */
function withStorage<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
