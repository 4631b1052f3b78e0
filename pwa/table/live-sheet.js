/** @import { TableClient } from "./client.js" */

/**
 * Calls `update` for each new table, for as long as the sheet is open.
 *
 * @param {HTMLDialogElement} sheet
 * @param {TableClient} client
 * @param {() => void} update
 */
export function followInSheet(sheet, client, update) {
  client.addEventListener("shown", update);
  sheet.addEventListener("close", () => client.removeEventListener("shown", update));
}
