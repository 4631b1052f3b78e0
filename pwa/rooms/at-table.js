// What a table's page does about rooms: it leads back to its own, or becomes one.

/** @import { Scene } from "../table/page.js" */
import { t } from "../lib/i18n.js";
import { currentPath, go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { button, linkButton } from "../ui/controls.js";

const RESULT_SHOWN_MS = 10_000;

/**
 * The page of the table's room, if it has one that this device knows of.
 *
 * @param {Scene} scene
 */
export function roomPath({ client: { table } }) {
  return isInRoom() ? currentPath() : table.room_id && `/room/${table.room_id}`;
}

function isInRoom() {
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

/**
 * For the result. It goes on to the room by itself: after a while, or when somebody makes one of this table.
 *
 * @param {Scene} scene
 */
export function wayToRoom(scene) {
  const { client, local, signal } = scene;
  const wasPlain = !roomPath(scene);
  const page = local.onScreen ? "screen" : "room";
  const enter = (/** @type {string} */ id) => go(`/${page}/${id}`);

  if (isInRoom()) {
    const timer = setTimeout(() => go(currentPath(), { replace: true }), RESULT_SHOWN_MS);
    const stay = () => clearTimeout(timer);
    signal.addEventListener("abort", stay);
    // Whoever is reading on is left in peace.
    if (!local.onScreen)
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, stay, { signal });
  } else if (local.onScreen) {
    // A TV watches without a token, so only a feed of its host's is told of a room.
    const as = stored().screen ?? stored().player;
    const options = { as, signal, query: { after: String(client.table.version) } };
    let isFirst = true;
    const receive = (/** @type {import("../types.js").FeedItem[]} */ items) => {
      for (const item of items) if (item.type === "room" && !isFirst) enter(item.room.id);
      isFirst = false;
    };
    if (as) followFeed(`/tables/${client.table.id}/feed`, options, receive).catch(() => null);
  } else if (wasPlain) {
    client.addEventListener("shown", () => client.table.room_id && enter(client.table.room_id), { signal });
  }

  /** @param {import("../types.js").Player} as */
  async function makeRoom(as) {
    const { id } = await api("POST", "/rooms", { as, body: { table_id: client.table.id }, signal });
    enter(id);
  }

  return function control() {
    const path = roomPath(scene);
    if (path)
      return button(t("room.standings"), () => go(path, { replace: isInRoom() }), {
        kind: "gold",
        icon: "next",
      });
    const player = local.seated.find(({ seat }) => !client.table.seats[seat].left)?.player ?? local.host;
    const people = client.table.seats.filter(({ bot }) => !bot);
    return player && people.length > 1 && button(t("room.continue"), () => makeRoom(player));
  };
}
