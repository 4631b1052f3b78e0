import type { TableSummary } from "../../api/schema.d";

/** Puts the number of tables that wait for me on the installed app's icon. */
export function showBadge(tables: readonly Pick<TableSummary, "your_turn">[]): void {
  const waiting = tables.filter((table) => table.your_turn).length;
  navigator.setAppBadge?.(waiting).catch(() => null);
}
