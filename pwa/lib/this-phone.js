/** @import { TableSummary } from "../types.js" */
import { stored } from "./storage.js";

/**
 * The owner's tables, where the turn of anybody who shares the phone counts as the owner's own.
 *
 * @param {TableSummary[]} tables
 * @returns {TableSummary[]} those that wait for this phone first
 */
export function forThisPhone(tables) {
  const notes = stored().tables;
  return tables
    .map((table) => {
      const isAwaited = (/** @type {number} */ seat) =>
        table.to_act.includes(seat) && !table.seats[seat].stand_in;
      return notes[table.id]?.company?.some(isAwaited) ? { ...table, your_turn: true } : table;
    })
    .sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
}
