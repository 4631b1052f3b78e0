// The way from a table's result to its room, which may be made there and then.

/** @import { Scene } from "../table/page.js" */
/** @import { FeedItem, Player } from "../types.js" */
import { codeForm } from "../home/codes.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { currentPath, go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { isInRoom, roomPath } from "./at-table.js";

const RESULT_SHOWN_MS = 10_000;

/**
 * Goes on to the room: after a while, or when somebody makes one of this table.
 *
 * @param {Scene} scene
 */
export function followToRoom(scene) {
  const { client, local, signal } = scene;
  if (isInRoom()) returnSoon(scene);
  else if (local.onScreen) followOnScreen(scene);
  else if (!roomPath(scene)) {
    const follow = () => client.table.room_id && enter(scene, client.table.room_id);
    client.addEventListener("shown", follow, { signal });
  }
}

/** @param {Scene} scene */
export function roomButton(scene) {
  const { client, local } = scene;
  const { seats } = client.table;
  const path = roomPath(scene);
  if (path) {
    return button(t("room.standings"), () => go(path, { replace: isInRoom() }), {
      kind: "gold",
      icon: "next",
    });
  }
  if (seats.filter(({ bot }) => !bot).length < 2) return null;
  const player = local.seated.find(({ seat }) => !seats[seat].left)?.player ?? local.host;
  if (player) return button(t("room.continue"), () => makeRoom(scene, player));
  return local.onScreen && button(t("room.follow"), askForCode);
}

/** @param {Scene} scene */
function returnSoon({ local, signal }) {
  const timer = setTimeout(() => go(currentPath(), { replace: true }), RESULT_SHOWN_MS);
  const stay = () => clearTimeout(timer);
  signal.addEventListener("abort", stay);
  // Whoever is reading on is left in peace.
  if (!local.onScreen)
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, stay, { signal });
}

/**
 * A TV watches without a token, so it is told of a room only on a feed of its host's, or of its owner's.
 *
 * @param {Scene} scene
 */
function followOnScreen(scene) {
  const { client, local, signal } = scene;
  const as = local.host ?? stored().player;
  if (!as) return;
  let isFirst = true;

  /** @param {FeedItem[]} items */
  function receive(items) {
    for (const item of items) if (item.type === "room" && !isFirst) enter(scene, item.room.id);
    isFirst = false;
  }
  const query = { after: String(client.table.version) };
  followFeed(`/tables/${client.table.id}/feed`, { as, signal, query }, receive).catch(() => null);
}

/** To the server, a TV that only watches is like any stranger, who must not learn the way into a room. */
function askForCode() {
  const how = h("p", null, t("room.followHow"));
  openSheet(t("room.follow"), how, codeForm(t("room.code"), t("screen.show"), "tv"));
}

/**
 * @param {Scene} scene
 * @param {Player} as
 */
async function makeRoom(scene, as) {
  const { client, signal } = scene;
  const { id } = await api("POST", "/rooms", { as, body: { table_id: client.table.id }, signal });
  enter(scene, id);
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function enter({ local }, id) {
  go(`/${local.onScreen ? "screen" : "room"}/${id}`);
}
