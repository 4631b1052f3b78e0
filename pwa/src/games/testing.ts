// For the games' unit tests.

import { vi } from "vitest";
import type { Seat, Table } from "../api/schema";
import { setLanguage } from "../ui/words";
import { loadGame } from "./catalogue";
import { contextFor } from "./context";

// Drawing a piece asks for its art, and there is no server to ask.
vi.stubGlobal("fetch", async () => new Response(null, { status: 404 }));

export const SEATS = ["Ala", "Bo", "Cruz", "Dag"].map((name, seat) => ({ seat, name }) as Seat);

/** Loads a game with its English words. */
export async function open(id: string) {
  await setLanguage("en");
  return { game: await loadGame(id), ctx: contextFor(SEATS) };
}

/** As much of a table as a game reads, seen from seat 0. */
export function tableOf<T extends Table>(state: Partial<T["state"]>, fields: Partial<Table> = {}) {
  return {
    status: "playing",
    seats: SEATS,
    you: 0,
    to_act: [0],
    legal_moves: [],
    ...fields,
    state,
  } as unknown as T;
}
