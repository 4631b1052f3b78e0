// A room seats people without a nonce of theirs, so their phones send one while the round is in its lobby.

/** @import { RoomClient } from "./client.js" */
/** @import { RoundTable } from "./types.js" */
import { loadGame } from "../games/catalogue.js";
import { tableNotes } from "../lib/storage.js";
import { api } from "../net/api.js";
import { takeSeat } from "../net/tables.js";

/**
 * Returns what is to be run at each change.
 *
 * @param {RoomClient} client
 */
export function prepareSeats(client) {
  const prepared = new Set();

  /** @param {RoundTable} table */
  async function prepare(table) {
    for (const player of client.seatedAt(table).filter(({ id }) => !(id in tableNotes(table.id).nonces))) {
      const view = await api("GET", `/tables/${table.id}`, { as: player });
      if (view.you !== null) await takeSeat(player, view);
    }
  }

  return () => {
    const { round } = client;
    for (const table of round?.tables ?? []) {
      if (!round || table.status !== "lobby" || prepared.has(table.id)) continue;
      prepared.add(table.id);
      // The host may start first. The end screen then says that this phone had no part in the shuffle.
      Promise.allSettled([prepare(table), loadGame(round.game)]);
    }
  };
}
