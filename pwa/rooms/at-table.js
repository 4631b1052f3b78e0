// @ts-nocheck
// What a table's page does about rooms: it leads back to its own.

/** @import { Scene } from "../table/page.js" */
import { t } from "../lib/i18n.js";
import { currentPath, go } from "../lib/navigation.js";
import { linkButton } from "../ui/controls.js";

/**
 * The page of the table's room, if it has one that this device knows of.
 *
 * @param {Scene} scene
 */
export function roomPath({ client: { table } }) {
  return isInRoom() ? currentPath() : table.room_id && `/room/${table.room_id}`;
}

/** Whether the table is shown inside its room's page. */
export function isInRoom() {
  return /^\/(room|screen)\//.test(currentPath());
}

/**
 * A room's table has its lobby in the room, and once given up it has nothing more to show.
 *
 * @param {Scene} scene
 * @returns {boolean} whether it has left for the room
 */
export function leaveForRoom(scene) {
  const { status } = scene.client.table;
  const path = (status === "lobby" || (status === "abandoned" && isInRoom())) && roomPath(scene);
  if (path) go(path, { replace: true });
  return Boolean(path);
}

/** @param {Scene} scene for the menu of a table in play */
export function roomLink(scene) {
  const path = roomPath(scene);
  return path && linkButton(t("room.toRoom"), `${path}#room`);
}
