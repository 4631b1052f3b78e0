// The way from a table's result to its room, which may be made there and then.

/** @import { Scene } from "../table/page.js" */
/** @import { FeedItem, Player, Table } from "../types.js" */
import { codeForm } from "../home/codes.js";
import { fill, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { currentPath, go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { screenHost } from "../net/players.js";
import { button } from "../ui/controls.js";
import { changeDetector } from "../ui/part.js";
import { openSheet } from "../ui/sheet.js";
import { isInRoom, roomPath } from "./at-table.js";
import { screenName } from "./names.js";

const RESULT_SHOWN_MS = 10_000;

/**
 * Goes on to the room: after a while, or when somebody makes one of this table.
 *
 * @param {Scene} scene
 * @returns {HTMLElement} the ways in which screens can come along
 */
export function followToRoom(scene) {
  const { client, local, signal } = scene;
  const screens = h("div", { class: "buttons room-screens" });
  if (isInRoom()) returnSoon(scene);
  else if (local.onScreen) followOnScreen(scene, screens).catch(() => null);
  else if (!roomPath(scene)) {
    const follow = () => client.table.room_id && enter(scene, client.table.room_id);
    client.addEventListener("shown", follow, { signal });
    offerScreens(scene, screens);
  }
  return screens;
}

/** @param {Scene} scene */
export function roomButton(scene) {
  const path = roomPath(scene);
  if (path) {
    return button(t("room.standings"), () => go(path, { replace: isInRoom() }), {
      kind: "gold",
      icon: "next",
    });
  }
  if (!hasCompany(scene)) return null;
  const player = roomMaker(scene);
  if (player) return button(t("room.continue"), () => makeRoom(scene, player));
  return scene.local.onScreen && button(t("room.follow"), askForCode);
}

/** @param {Scene} scene */
function hasCompany({ client }) {
  return client.table.seats.filter(({ bot }) => !bot).length > 1;
}

/** @param {Scene} scene */
function roomMaker({ client, local }) {
  return local.seated.find(({ seat }) => !client.table.seats[seat].left)?.player ?? local.host;
}

/**
 * Anybody can call themselves a screen, so each has a button of its own, and none comes along unasked.
 *
 * @param {Scene} scene
 * @param {HTMLElement} place
 */
function offerScreens(scene, place) {
  const { client, signal } = scene;
  const player = roomMaker(scene);
  if (!player || !hasCompany(scene)) return;
  const isNew = changeDetector();

  /** @param {string} id */
  const offer = (id) =>
    button(t("room.continueWith", { screen: screenName(id) }), () => makeRoom(scene, player, id), {
      icon: "screen",
    });

  function update() {
    const screens = client.presence?.screens ?? [];
    if (isNew(screens)) redraw(place, screens.map(offer));
  }
  client.addEventListener("news", update, { signal });
  update();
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
  if (!insider) fill(place, h("p", null, t("room.thisScreen", { screen: screenName(as.id) })));
  let isFirst = true;

  /** @param {FeedItem[]} items */
  function receive(items) {
    const room = items.find((item) => item.type === "room")?.room;
    if (room && isFirst)
      fill(
        place,
        button(t("room.standings"), () => enter(scene, room.id), { kind: "gold" }),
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
