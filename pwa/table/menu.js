// Everything at a table in play that is not a move.

/** @import { Seat } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { pushControl } from "../device/push.js";
import { GAMES } from "../games/catalogue.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored, storeSettings } from "../lib/storage.js";
import { extraTime } from "../lib/time.js";
import { invite } from "../lobby/invite.js";
import { optionsInWords } from "../lobby/options.js";
import { holidayRemark } from "../rivals/holiday.js";
import { roomLink } from "../rooms/at-table.js";
import { preferences } from "../settings/preferences.js";
import { openTalk } from "../talk/sheet.js";
import { button, linkButton, toggle } from "../ui/controls.js";
import { changeDetector } from "../ui/part.js";
import { nameplate, seatName } from "../ui/seats.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { openHowTo } from "./how-to.js";
import { leaveButtons } from "./leaving.js";
import { followInSheet } from "./live-sheet.js";
import { openLog } from "./log.js";
import { presenceDot } from "./presence.js";
import { resignButtons } from "./resigning.js";
import { handOver, isPlayedElsewhere, letBotStandIn } from "./stand-ins.js";
import { takebackButton, whoMayAsk } from "./takebacks.js";
import { awaited, nudgeButton } from "./waiting.js";

/** @param {Scene} scene */
export function openMenu(scene) {
  const { client, local, talk, game } = scene;
  const { table } = client;
  const isSeated = table.you !== null;
  const showInvite = () => openSheet(t("menu.inviteWatchers"), invite(table, !local.onScreen));
  const screenPath = table.room_id ? `/screen/${table.room_id}` : `/tv/${table.id}`;
  const screenLink = linkButton(t("screen.title"), screenPath, { icon: "screen", newTab: true });
  const seats = h("ul", { class: "seat-list menu-seats" });
  const leaving = h("div", { class: "stack" });
  const takeback = h("div", { class: "stack menu-takeback" });
  const isNew = changeDetector();

  function draw() {
    const { seats: now, you, host_seat } = client.table;
    const facts = [now, you, host_seat, local.host?.id, whoMayAsk(scene)?.seat, awaited(scene)];
    if (!isNew(facts)) return;
    redraw(
      seats,
      client.table.seats.map((seat) => seatRow(scene, seat)),
    );
    redraw(takeback, takebackButton(scene));
    redraw(leaving, resignButtons(scene), leaveButtons(scene));
  }
  draw();

  const sheet = openSheet(
    t("menu.title"),
    h(
      "div",
      { class: "off-the-bar" },
      linkButton(t("action.home"), "/", { icon: "home" }),
      talk.isOpen && button(t("talk.title"), () => openTalk(scene), { icon: "talk" }),
      button(t("log.title"), () => openLog(scene), { icon: "log" }),
      button(t("action.howTo"), () => openHowTo(table.game, game), { icon: "help" }),
    ),
    takeback,
    roomLink(scene),
    optionsInWords(table),
    isSeated && controllerToggle(scene),
    isSeated && !GAMES[table.game].race && autoPlayToggle(scene),
    local.seated.length > 0 && table.options.pace === "async" && pushControl(),
    preferences(table.game),
    h("h3", null, t("lobby.players")),
    seats,
    button(t("menu.inviteWatchers"), showInvite, { icon: "share" }),
    !local.onScreen && screenLink,
    leaving,
  );
  followInSheet(sheet, client, draw);
}

/** @param {Scene} scene */
function controllerToggle({ client }) {
  /** @param {boolean} controller */
  function onChange(controller) {
    storeSettings({ controller });
    client.refresh();
  }
  return toggle(t("menu.controller"), stored().settings.controller, {
    note: t("menu.controllerNote"),
    onChange,
  });
}

/** @param {Scene} scene */
function autoPlayToggle({ client }) {
  const { table, viewer } = client;
  const isOn = table.seats.some(({ seat, auto_play }) => seat === table.you && auto_play);
  /** @param {boolean} on */
  function onChange(on) {
    return client.change("PATCH", `/seats/${table.you}`, { as: viewer, body: { auto_play: on } });
  }
  return toggle(t("menu.autoPlay"), isOn, { note: t("menu.autoPlayNote"), onChange });
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function seatRow(scene, seat) {
  const { client, local } = scene;
  const { table } = client;
  const handicap = table.handicaps_ms?.[seat.seat];
  const remarks = [
    seat.seat === table.you && t("lobby.you"),
    seat.seat === table.host_seat && t("lobby.host"),
    seat.stand_in && !seat.resigned && t("standIn.remark"),
    holidayRemark(seat),
    handicap ? extraTime(handicap) : null,
  ];
  const warning = t("standIn.warning", { name: seatName(table.seats, seat.seat) });
  const askFirst = () => confirmFirst(t("standIn.action"), warning, () => letBotStandIn(scene, seat.seat));
  const canHandOver = table.options.pace === "live" && !seat.bot && !seat.resigned && seat.seat !== table.you;
  // By turns a host is nearly always away, which alone is no reason to let the others unseat somebody.
  const isInCharge = local.host && (table.options.pace === "live" || !table.host_away);
  const controls = isInCharge && [
    isPlayedElsewhere(scene, seat) && button(t("standIn.action"), askFirst, { kind: "small" }),
    canHandOver && button(t("handover.action"), () => handOver(scene, seat.seat), { kind: "small" }),
  ];
  return h(
    "li",
    { "data-meaning": seat.seat },
    nameplate(table.seats, seat, remarks),
    presenceDot(seat.seat),
    h("div", { class: "buttons" }, nudgeButton(scene, seat), controls),
  );
}
