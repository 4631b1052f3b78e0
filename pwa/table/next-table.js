// Another table that waits for me, to go on to once I have moved at this one.

/** @import { MyTables, TableSummary } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { showBadge } from "../device/badge.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { complain } from "../ui/toast.js";

/**
 * The app's badge is brought up to date on the way.
 *
 * @param {string} tableId
 * @param {AbortSignal} signal
 */
export async function nextWaitingTable(tableId, signal) {
  const tables = await myTables(signal);
  showBadge(tables);
  return otherWaiting(tables, tableId);
}

/**
 * My tables are asked for once a visit, so that a move stays one request.
 *
 * @param {Scene} scene
 * @returns {() => string | undefined} the other table's id, while this one does not wait for this phone
 */
export function watchForNextTable({ client, local, signal }) {
  const { id, options } = client.table;
  /** @type {TableSummary[] | null} */
  let tables = null;
  const isAwaited = () =>
    local.seated.some(({ seat }) => client.table.to_act.includes(seat) && !client.table.seats[seat].stand_in);

  function updateBadge() {
    if (tables)
      showBadge(tables.map((table) => (table.id === id ? { ...table, your_turn: isAwaited() } : table)));
  }

  async function load() {
    if (document.hidden) return;
    tables = await myTables(signal);
    updateBadge();
  }

  if (options.pace === "async" && local.seated.length > 0) {
    document.addEventListener("visibilitychange", () => load().catch(complain), { signal });
    client.addEventListener("shown", updateBadge, { signal });
    load().catch(complain);
  }
  return () => (tables && !isAwaited() ? otherWaiting(tables, id) : undefined);
}

/** @param {AbortSignal} signal */
async function myTables(signal) {
  const { player } = stored();
  /** @type {MyTables | null} */
  const mine = player && (await api("GET", "/me/tables", { as: player, signal }));
  return mine?.tables ?? [];
}

/**
 * @param {TableSummary[]} tables
 * @param {string} tableId
 */
function otherWaiting(tables, tableId) {
  return tables.find((table) => table.your_turn && table.id !== tableId)?.id;
}
