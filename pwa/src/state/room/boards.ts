// All of a round's tables at once, as a spectator sees them.

import type { Signal } from "@preact/signals";
import { ApiError, api } from "../../api/client";
import type { Table } from "../../api/schema";
import { sleep } from "../../api/wait";
import { isOver } from "../table/history";

const LOOK_EVERY_MS = 700;

/**
 * Keeps `tables` up to date, by id, until `signal` aborts. A browser opens only six connections to one server,
 * so the tables take turns and none has a feed.
 */
export async function followBoards(
  ids: string[],
  tables: Signal<Record<string, Table>>,
  signal: AbortSignal,
): Promise<void> {
  tables.value = {};
  while (!signal.aborted) {
    const pause = sleep(LOOK_EVERY_MS);
    for (const id of ids) {
      const known: Table | undefined = tables.peek()[id];
      if (known && isOver(known)) continue;
      const params = { path: { table_id: id }, query: { after: known?.version ?? 0 } };
      const newer = await api.get("/tables/{table_id}", { params, signal, poll: true }).catch(unlessGone);
      if (newer) tables.value = { ...tables.peek(), [id]: newer };
    }
    await pause;
  }
}

/** A restore can take a table away, and the room then moves on by itself. */
export function unlessGone(error: unknown): null {
  if (!(error instanceof ApiError && error.code === "unknown_table")) throw error;
  return null;
}
