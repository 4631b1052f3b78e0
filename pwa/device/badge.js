/** @import { TableSummary } from "../types.js" */

/**
 * Puts the number of tables that wait for me on the installed app's icon.
 *
 * @param {Pick<TableSummary, "your_turn">[]} tables
 */
export function showBadge(tables) {
  const waiting = tables.filter((table) => table.your_turn).length;
  navigator.setAppBadge?.(waiting).catch(() => null);
}
