// Where a scanned code leads. It shows the name field, and loads the table's page while the name is typed.
// All that it imports delays that field, so a test counts the requests.

/** @import { Table, Visit } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { address } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { tableIdOf } from "../net/tables.js";
import { joinCard } from "./card.js";

/** @param {Visit} visit */
export async function show({ root, argument, signal }) {
  const id = await tableIdOf(decodeURIComponent(argument), signal);
  // A code is freed when its table is over, so a reload must not depend on it.
  history.replaceState(null, "", address(`/table/${id}`));
  const table = await api("GET", `/tables/${id}`, { as: stored().player, signal });
  if (invites(table)) joinCard(root, table);

  const tablePage = await import("../table/page.js");
  signal.throwIfAborted();
  await tablePage.show({ root, path: "table", argument: id, signal });
}

/** @param {Table} table */
function invites({ game, status, you, you_host, guests }) {
  return game in GAMES && status === "lobby" && you === null && !you_host && !guests?.length;
}
