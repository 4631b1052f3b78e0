// "Game night" on the home screen: starting one, and the rooms that this device is in.

/** @import { Player } from "../types.js" */
/** @import { Room } from "./types.js" */
import { whoForm } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { screenHost } from "../net/players.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { namesIn, roomName } from "./names.js";

const NAMES_SHOWN = 4;

/** @param {AbortSignal} signal */
export function gameNightCard(signal) {
  const { player, screen } = stored();
  const lists = [player && myRooms(player, "room", signal), screen && myRooms(screen, "screen", signal)];
  const onPhone = () =>
    openSheet(
      t("room.gameNight"),
      whoForm(t("room.openRoom"), (host) => create(host, true)),
    );
  const onScreen = async () => create(await screenHost(), false);
  return h(
    "section",
    { class: "card stack game-night" },
    h("div", null, h("h2", null, t("room.gameNight")), h("p", { class: "muted" }, t("room.pitch"))),
    lists,
    h(
      "div",
      { class: "buttons" },
      button(t("room.onPhone"), onPhone, { kind: "gold", icon: "phone" }),
      button(t("room.onScreen"), onScreen, { icon: "screen" }),
    ),
  );
}

/**
 * @param {Player} as
 * @param {boolean} join
 */
async function create(as, join) {
  const { id } = await api("POST", "/rooms", { as, body: { join } });
  go(`/${join ? "room" : "screen"}/${id}`);
}

/**
 * @param {Player} as
 * @param {string} page
 * @param {AbortSignal} signal
 */
function myRooms(as, page, signal) {
  const list = h("ul", { class: "my-rooms", "aria-label": t("room.mine") });
  const show = (/** @type {{ rooms: Room[] }} */ { rooms }) =>
    fill(
      list,
      rooms.map((room) => roomRow(room, page)),
    );
  // The list of tables beside it reports a device that has been signed out.
  api("GET", "/me/rooms", { as, signal }).then(show, (error) => error.status === 401 || complain(error));
  return list;
}

/**
 * @param {Room} room
 * @param {string} page
 */
function roomRow(room, page) {
  const { name } = namesIn(room);
  const names = room.members.slice(0, NAMES_SHOWN).map(({ id }) => name(id));
  const others = room.members.length - names.length;
  const people = listOf(others > 0 ? [...names, t("room.others", { count: others })] : names);
  const words = h("span", { class: "who" }, h("bdi", null, roomName(room)), h("small", null, people));
  const isOn = room.series?.status === "open" && h("span", { class: "chip gold" }, t("room.onNow"));
  return h(
    "li",
    null,
    h("a", { href: `/${page}/${room.id}` }, page === "screen" && icon("screen"), words, isOn, icon("next")),
  );
}
