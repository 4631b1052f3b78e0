// @ts-nocheck
// The way from a table's result to its room, which may be made there and then.

/** @import { Scene } from "../table/page.js" */
/** @import { FeedItem, Player, Table } from "../types.js" */
import { codeForm } from "../home/codes.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { currentPath, go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { screenHost } from "../net/players.js";
import { button } from "../ui/controls.js";
import { part } from "../ui/part.js";
import { openSheet } from "../ui/sheet.js";
import { isInRoom, roomPath } from "./at-table.js";
import { screenName } from "./names.js";

const RESULT_SHOWN_MS = 10_000;

/**
 * Goes on to the room: after a while, or when somebody makes one of this table.
 *
 * @param {Scene} scene
 * @returns {HTMLElement} the buttons that lead there
 */
export function wayToRoom(scene) {
  const { client, local, signal } = scene;
  const buttons = part(
    () => [roomPath(scene), roomMaker(scene)?.id, client.presence?.screens],
    () => roomButtons(scene),
  );
  for (const type of ["news", "shown"]) client.addEventListener(type, buttons.update, { signal });
  buttons.update();
  const element = h("div", { class: "buttons way-to-room" }, buttons.element);

  if (isInRoom()) returnSoon(scene);
  else if (local.onScreen) followOnScreen(scene, element).catch(() => null);
  else if (!roomPath(scene)) {
    const follow = () => client.table.room_id && enter(scene, client.table.room_id);
    client.addEventListener("shown", follow, { signal });
  }
  return element;
}

/** @param {Scene} scene */
function roomButtons(scene) {
  const { client, local } = scene;
  const path = roomPath(scene);
  if (path) return standingsButton(() => go(path, { replace: isInRoom() }));
  if (!hasCompany(scene)) return null;
  const player = roomMaker(scene);
  if (!player) return local.onScreen && button(t("room.follow"), askForCode);
  // Anybody can call themselves a screen, so each has a button of its own, and none comes along unasked.
  const screens = (client.presence?.screens ?? []).map((id) =>
    button(t("room.continueWith", { screen: screenName(id) }), () => makeRoom(scene, player, id), {
      icon: "screen",
    }),
  );
  const label = t(screens.length > 0 ? "room.continueWithout" : "room.continue");
  return [screens, button(label, () => makeRoom(scene, player))];
}

/** @param {() => void} action */
function standingsButton(action) {
  return button(t("room.standings"), action, { kind: "gold", icon: "next" });
}

/** @param {Scene} scene */
function hasCompany({ client }) {
  return client.table.seats.filter(({ bot }) => !bot).length > 1;
}

/** @param {Scene} scene */
function roomMaker({ client, local }) {
  return local.seated.find(({ seat }) => !client.table.seats[seat].left)?.player ?? local.host;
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
 * A TV watches without a token, so it is told of a room only on a second feed. That is its host's or its
 * owner's, if they belong at the table. Otherwise it is its own, on which the players can take it along.
 *
 * @param {Scene} scene
 * @param {HTMLElement} place
 */
async function followOnScreen(scene, place) {
  const { client, local, signal } = scene;
  if (!hasCompany(scene)) return;
  const insider = local.host ?? (await ownerAtTable(scene));
  const as = insider ?? (await screenHost());
  if (!insider) place.prepend(h("p", null, t("room.thisScreen", { screen: screenName(as.id) })));
  let isFirst = true;

  /** @param {FeedItem[]} items */
  function receive(items) {
    const room = items.find((item) => item.type === "room")?.room;
    if (room && isFirst)
      fill(
        place,
        standingsButton(() => enter(scene, room.id)),
      );
    else if (room) enter(scene, room.id);
    isFirst = false;
  }
  const query = { after: String(client.table.version), screen: String(!insider) };
  await followFeed(`/tables/${client.table.id}/feed`, { as, signal, query }, receive);
}

/** @param {Scene} scene */
async function ownerAtTable({ client }) {
  const { player } = stored();
  /** @type {Table | null} */
  const seen = player && (await client.ask("GET", "", { as: player }));
  return seen && (seen.you !== null || seen.you_host || seen.guests.length > 0) ? player : null;
}

/** For a TV that was not taken along. */
function askForCode() {
  const how = h("p", null, t("room.followHow"));
  openSheet(t("room.follow"), how, codeForm(t("room.code"), t("screen.show"), "tv"));
}

/**
 * @param {Scene} scene
 * @param {Player} as
 * @param {string} [screen] the id of one to take along
 */
async function makeRoom(scene, as, screen) {
  const { client, signal } = scene;
  const { id } = await api("POST", "/rooms", { as, body: { table_id: client.table.id, screen }, signal });
  enter(scene, id);
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function enter({ local }, id) {
  go(`/${local.onScreen ? "screen" : "room"}/${id}`);
}
