// Ways to get a seat. Each sends a nonce and keeps it, so that the result can find it in the record.

import { randomHex } from "../api/bytes";
import { api } from "../api/client";
import type { NewOptions, NewTable, Table } from "../api/schema";
import { type Identity, latest, noteTable } from "./storage";

type Committed = Pick<Table, "id" | "commitment">;

export async function createTable(
  host: Identity,
  game: string,
  options: NewOptions,
  { sit }: { sit: boolean },
) {
  const table = await api.post("/tables", {
    as: host,
    body: { game: game as NewTable["game"], options, sit },
  });
  noteCommitment(table);
  return sit ? takeSeat(host, table) : table;
}

/** A player's nonce stays the same at a table, so that asking again is harmless. */
export async function takeSeat(player: Identity, table: Committed): Promise<Table> {
  const { id } = table;
  // A nonce proves something only if it is sent after the server has committed to its seed.
  noteCommitment(table);
  const { nonces, offered } = latest().tables[id];
  const nonce = nonces[player.id] ?? offered?.[player.id] ?? randomHex();
  noteTable(id, { offered: { ...offered, [player.id]: nonce } });
  const params = { path: { table_id: id } };
  const seated = await api.post("/tables/{table_id}/seats", { as: player, params, body: { nonce } });
  // After the start, the server answers a seated player just the same, but takes no nonce.
  if (seated.status === "lobby")
    noteTable(id, { nonces: { ...latest().tables[id]?.nonces, [player.id]: nonce } });
  return seated;
}

export function noteCommitment({ id, commitment }: Committed): void {
  if (!latest().tables[id]?.commitment) noteTable(id, { commitment });
}

export async function tableIdOf(code: string, signal?: AbortSignal): Promise<string> {
  return (await api.get("/codes/{code}", { params: { path: { code } }, signal })).table_id;
}
