// Where the scanned code of a table leads. It shows the name field, and loads the table's page while the name
// is typed. All that it imports delays that field, so a test counts the requests.

/** @import { Table, Visit } from "../types.js" */
import { address } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { tableCard } from "./card.js";

/** @param {Visit} visit */
export async function show({ root, argument, signal }) {
  const { table_id: id } = await api("GET", `/codes/${argument}`, { signal });
  // A code is freed when its table is over, so a reload must not depend on it.
  history.replaceState(null, "", address(`/table/${id}`));
  const table = await api("GET", `/tables/${id}`, { as: stored().player, signal });
  // The table's page explains a game that this app does not know.
  const about =
    invites(table) && (await import(`../src/games/${table.game}/about/index.ts`).catch(() => null));
  signal.throwIfAborted();
  if (about) tableCard(root, table, about.default);

  const tablePage = await import("../table/page.js");
  signal.throwIfAborted();
  await tablePage.show({ root, path: "table", argument: id, signal });
}

/** @param {Table} table */
function invites({ status, you, you_host, guests }) {
  return status === "lobby" && you === null && !you_host && guests.length === 0;
}
