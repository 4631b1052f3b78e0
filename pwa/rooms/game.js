// A room's game on its page: the table's own page, and beside it what only the room knows.

/** @import { Child } from "../types.js" */
/** @import { RoomClient } from "./client.js" */
/** @import { Scene } from "./page.js" */
/** @import { RoomStage } from "./types.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { bigCode, qrCode } from "../ui/layout.js";
import { part } from "../ui/part.js";
import { showTable } from "./table-bridge.js";

/**
 * @param {Scene} scene
 * @param {string} id the table's
 * @returns {RoomStage}
 */
export function openGame({ root, client, signal, fail }, id) {
  const place = h("div");
  const own = client.round?.tables.find((table) => table.id === id);
  const isMine = own && client.seatedAt(own).length > 0;
  const several = (client.round?.tables.length ?? 0) > 1;
  const allTables =
    several && button(t("room.allTables"), () => client.choose("boards"), { kind: "gold small" });
  const side = client.onScreen
    ? wayIn(client, allTables)
    : part(
        () => isWaiting(client),
        () => !isMine && watching(client),
      );
  root.className = client.onScreen ? "room-frame on-screen" : "room-frame";
  fill(root, place, side.element);
  showTable(place, id, client.onScreen, signal, fail);
  return side;
}

/**
 * Keeps the room's code on the TV during a game, for latecomers.
 *
 * @param {RoomClient} client
 * @param {Child} controls
 */
export function wayIn(client, controls) {
  return part(
    () => [client.room.code, client.room.open],
    () => {
      const { code, open } = client.room;
      const invitation = open &&
        code && [h("p", null, t("room.joinNext")), qrCode(`/room/${code}`, t("invite.qr")), bigCode(code)];
      return h("aside", { class: "room-side felt" }, controls, toRoom(client), invitation);
    },
  );
}

/** @param {RoomClient} client */
function isWaiting(client) {
  const isSeated = client.round?.tables.some((table) => client.seatedAt(table).length > 0);
  return !isSeated && client.mine.some(({ id }) => client.member(id)?.playing);
}

/** @param {RoomClient} client */
function watching(client) {
  return h(
    "aside",
    { class: "notice" },
    h("p", null, t(isWaiting(client) ? "room.inNext" : "notice.watching")),
    toRoom(client),
  );
}

/** @param {RoomClient} client */
function toRoom(client) {
  return button(t("room.toRoom"), () => client.choose("room"), { kind: "small" });
}
