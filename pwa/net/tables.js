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
  noteTable(table.id, { commitment: table.commitment });
  // A nonce proves something only if it is sent after the server has committed to its seed.
  return sit ? takeSeat(host, table.id) : table;
}

/**
 * @param {Player} player
 * @param {string} tableId
 * @returns {Promise<Table>}
 */
export async function takeSeat(player, tableId) {
  const nonce = randomHex();
  const table = await api("POST", `/tables/${tableId}/seats`, { as: player, body: { nonce } });
  noteTable(tableId, { nonces: { ...tableNotes(tableId).nonces, [player.id]: nonce } });
  return table;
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
