// The lobby's seats, and the ways to fill and free them.

/** @import { Seat, Table } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
/** @import { Invitable } from "../rivals/invited.js" */
import { BOT_LEVELS, GAMES } from "../games/catalogue.js";
import { askForGuest } from "../identity/guest-sheet.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { extraTime } from "../lib/time.js";
import { takeSeat } from "../net/tables.js";
import { holidayRemark } from "../rivals/holiday.js";
import { invitedRows } from "../rivals/invited.js";
import { presenceDot } from "../table/presence.js";
import { button, iconButton } from "../ui/controls.js";
import { nameplate, seatName } from "../ui/seats.js";
import { confirmFirst } from "../ui/sheet.js";

/**
 * @param {Scene} scene
 * @param {Invitable} invitable
 */
export function seatList(scene, invitable) {
  const { seats, game } = scene.client.table;
  const { maxPlayers } = GAMES[game];
  const rows = seats.map((seat) => seatRow(scene, seat));
  return [
    h("h2", null, t("lobby.players"), " ", h("small", null, `${seats.length}/${maxPlayers}`)),
    h(
      "ul",
      { class: "seat-list" },
      rows,
      invitedRows(scene),
      seats.length < maxPlayers && freeSeatRow(scene, invitable),
    ),
  ];
}

/** @param {Scene} scene */
export async function leaveLobby({ client, local }) {
  for (const { player } of [...local.seated].reverse()) {
    // Each leaving renumbers the seats, so each player looks for theirs afresh.
    /** @type {Table} */
    const { you, version } = await client.ask("GET", "", { as: player });
    if (you !== null) await client.ask("DELETE", seatAt(you, version), { as: player });
  }
  go("/");
}

/** @param {Scene} scene */
export function closeButton({ client, local: { host } }) {
  const close = () => client.ask("POST", "/close", { as: host }).then(() => go("/"));
  const ask = () => confirmFirst(t("lobby.close"), t("lobby.closeWarning"), close);
  return host && button(t("lobby.close"), ask, { kind: "small danger" });
}

/**
 * With the version, the server refuses if the seats have been renumbered since they were seen.
 *
 * @param {number} seat
 * @param {number} version
 */
function seatAt(seat, version) {
  return `/seats/${seat}?version=${version}`;
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function seatRow({ client, local }, seat) {
  const { table } = client;
  const here = local.seated.find((each) => each.seat === seat.seat);
  const isMine = seat.seat === table.you;
  const handicap = table.plan?.handicaps_ms?.[seat.seat];
  const plate = nameplate(table.seats, seat, [
    isMine ? t("lobby.you") : here !== undefined && t("lobby.onThisPhone"),
    seat.seat === table.host_seat && t("lobby.host"),
    seat.seat === table.plan?.first_seat && t("lobby.goesFirst"),
    table.options.pace === "async" && holidayRemark(seat),
    handicap ? extraTime(handicap) : null,
  ]);
  const remover = isMine ? null : (here?.player ?? local.host);
  const remove = () => client.change("DELETE", seatAt(seat.seat, client.table.version), { as: remover });
  const label = t("lobby.remove", { name: seatName(table.seats, seat.seat) });
  // A namesake who moves up a row takes over the label, so the label alone does not say who is removed.
  const attributes = { "data-meaning": table.seats.length };
  return h("li", attributes, plate, presenceDot(seat.seat), remover && iconButton("close", label, remove));
}

/**
 * @param {Scene} scene
 * @param {Invitable} invitable
 */
function freeSeatRow({ client, local: { host, onScreen } }, invitable) {
  const bots = BOT_LEVELS.map((bot) => {
    const add = () => client.change("POST", "/seats", { as: host, body: { bot } });
    const level = t(`bot.${bot}`);
    return button(level, add, { kind: "small", spoken: `${t("lobby.addBot")}: ${level}` });
  });
  const canShare = !onScreen && !GAMES[client.table.game].race;
  return h(
    "li",
    { class: "free-seat" },
    h("p", { class: "muted" }, t(host ? "lobby.addBot" : "lobby.freeSeat")),
    host && [h("div", { class: "buttons" }, bots), invitable.programButtons(), invitable.peopleButton()],
    canShare && button(t("lobby.addGuest"), () => addGuest(client), { kind: "small", icon: "plus" }),
  );
}

/** @param {Scene["client"]} client */
function addGuest(client) {
  const seated = () => client.table.guests.map(({ player }) => player);
  askForGuest(seated, (guest) => takeSeat(guest, client.table));
}
