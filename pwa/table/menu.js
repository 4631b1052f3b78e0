// Everything at a table in play that is not a move.

/** @import { Seat } from "../types.js" */
/** @import { Scene } from "./page.js" */
/** @import { Sitting } from "./sitting.js" */
import { pushControl } from "../device/push.js";
import { GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { stored, storeSettings } from "../lib/storage.js";
import { extraTime } from "../lib/time.js";
import { invite } from "../lobby/invite.js";
import { optionsInWords } from "../lobby/options.js";
import { preferences } from "../settings/preferences.js";
import { button, linkButton, toggle } from "../ui/controls.js";
import { nameplate } from "../ui/seats.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { handOver } from "./stand-ins.js";

/** @param {Scene} scene */
export function openMenu({ sitting }) {
  const { table, company, onScreen } = sitting;
  const isSeated = table.you !== null;
  const showInvite = () => openSheet(t("menu.inviteWatchers"), invite(table, !onScreen));
  const askToLeave = () => confirmFirst(t("table.leave"), t("menu.leaveWarning"), () => leave(sitting));
  const screenLink = linkButton(t("screen.title"), `/tv/${table.id}`, { icon: "screen" });
  screenLink.target = "_blank";
  const rows = table.seats.map((seat) => seatRow(sitting, seat));
  openSheet(
    t("menu.title"),
    optionsInWords(table),
    isSeated && controllerToggle(sitting),
    isSeated && !GAMES[table.game].race && autoPlayToggle(sitting),
    isSeated && table.options.pace === "async" && pushControl(),
    preferences(),
    h("h3", null, t("lobby.players")),
    h("ul", { class: "seat-list" }, rows),
    button(t("menu.inviteWatchers"), showInvite, { icon: "share" }),
    !onScreen && screenLink,
    company.length > 0 && button(t("table.leave"), askToLeave, { kind: "danger" }),
  );
}

/** @param {Sitting} sitting */
function controllerToggle(sitting) {
  /** @param {boolean} controller */
  function onChange(controller) {
    storeSettings({ controller });
    sitting.refresh();
  }
  return toggle(t("menu.controller"), stored().settings.controller, {
    note: t("menu.controllerNote"),
    onChange,
  });
}

/** @param {Sitting} sitting */
function autoPlayToggle(sitting) {
  const { table, viewer } = sitting;
  const isOn = table.seats.some(({ seat, auto_play }) => seat === table.you && auto_play);
  /** @param {boolean} on */
  function onChange(on) {
    return sitting.change("PATCH", `/seats/${table.you}`, { as: viewer, body: { auto_play: on } });
  }
  return toggle(t("menu.autoPlay"), isOn, { note: t("menu.autoPlayNote"), onChange });
}

/**
 * @param {Sitting} sitting
 * @param {Seat} seat
 */
function seatRow(sitting, seat) {
  const { table, host } = sitting;
  const handicap = table.handicaps_ms?.[seat.seat];
  const remarks = [
    seat.seat === table.you && t("lobby.you"),
    seat.seat === table.host_seat && t("lobby.host"),
    seat.stand_in && t("standIn.remark"),
    handicap ? extraTime(handicap) : null,
  ];
  const canHandOver = host && table.options.pace === "live" && !seat.bot && seat.seat !== table.you;
  const control =
    canHandOver && button(t("handover.action"), () => handOver(sitting, seat.seat), { kind: "small" });
  return h("li", null, nameplate(table.seats, seat, remarks), control);
}

/** @param {Sitting} sitting */
async function leave(sitting) {
  for (const { player, seat } of sitting.company) {
    if (!sitting.table.seats[seat].stand_in) await sitting.ask("DELETE", `/seats/${seat}`, { as: player });
  }
  go("/");
}
