// The games that are played on this device, in IndexedDB. All windows share them, and hear of each change.

import { signal } from "@preact/signals";
import { BASE_PATH } from "../../api/address";
import type { Event, NewOptions, Seat } from "../../api/schema";
import { asStorageError } from "./engine";

const NAME = `tableside${BASE_PATH}`;
const GAMES = "games";

/** A person or a bot. */
export type Taker = Partial<Pick<Seat, "name" | "avatar" | "player" | "bot">>;

export interface SavedGame {
  id: string;
  game: string;
  options: NewOptions;
  seats: Taker[];
  seed: string;
  bot_seed: string;
  events: Event[];
}

/** It rises whenever any window has changed a game. */
export const changes = signal(0);
const channel = new BroadcastChannel(`${NAME} games`);
channel.onmessage = () => changes.value++;

export function savedGame(id: string): Promise<SavedGame | undefined> {
  return transact("readonly", (games) => games.get(id));
}

export function savedGames(): Promise<SavedGame[]> {
  return transact("readonly", (games) => games.getAll());
}

export function save(game: SavedGame): Promise<void> {
  return transact("readwrite", (games) => games.put(game)).then(tell);
}

export function forget(id: string): Promise<void> {
  return transact("readwrite", (games) => games.delete(id)).then(tell);
}

function tell() {
  changes.value++;
  channel.postMessage(null);
}

/** Resolves once the change is on the disk. */
async function transact<T>(
  mode: IDBTransactionMode,
  ask: (games: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  try {
    const database = await open();
    return await new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(GAMES, mode, { durability: "strict" });
      const request = ask(transaction.objectStore(GAMES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  } catch (error) {
    throw asStorageError(error);
  }
}

function open() {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
