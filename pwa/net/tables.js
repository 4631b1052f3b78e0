// Ways to get a seat. Each sends a nonce and keeps it, so that the end screen can find it in the record.

/** @import { GameId, Options, Player, Table } from "../types.js" */
import { randomHex } from "../lib/bytes.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { api } from "./api.js";

/**
 * @param {Player} host
 * @param {GameId} game
 * @param {Partial<Options>} options
 * @param {{ sit: boolean }} seating
 * @returns {Promise<Table>}
 */
export async function createTable(host, game, options, { sit }) {
  const table = await api("POST", "/tables", { as: host, body: { game, options, sit } });
  noteCommitment(table);
  return sit ? takeSeat(host, table) : table;
}

/**
 * A player's nonce stays the same at a table, so that asking again is harmless.
 *
 * @param {Player} player
 * @param {Table} table
 * @returns {Promise<Table>}
 */
export async function takeSeat(player, table) {
  const { id } = table;
  // A nonce proves something only if it is sent after the server has committed to its seed.
  noteCommitment(table);
  const { nonces, offered } = tableNotes(id);
  const nonce = nonces[player.id] ?? offered?.[player.id] ?? randomHex();
  noteTable(id, { offered: { ...offered, [player.id]: nonce } });
  const seated = await api("POST", `/tables/${id}/seats`, { as: player, body: { nonce } });
  // After the start, the server answers a seated player just the same, but takes no nonce.
  if (seated.status === "lobby") noteTable(id, { nonces: { ...tableNotes(id).nonces, [player.id]: nonce } });
  return seated;
}

/** @param {Table} table */
export function noteCommitment({ id, commitment }) {
  if (!tableNotes(id).commitment) noteTable(id, { commitment });
}

/**
 * @param {string} code
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function tableIdOf(code, signal) {
  const found = await api("GET", `/codes/${encodeURIComponent(code)}`, { signal });
  return found.table_id;
}
