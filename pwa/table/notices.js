// Offers that appear above the board: take my seat back, stop waiting for somebody, go to my next table.

/** @import { Child, MyTables } from "../types.js" */
/** @import { Scene } from "./page.js" */
/** @import { Sitting } from "./sitting.js" */
import { showBadge } from "../device/badge.js";
import { GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored, storeSettings } from "../lib/storage.js";
import { forThisPhone } from "../lib/this-phone.js";
import { every } from "../lib/time.js";
import { api } from "../net/api.js";
import { button, linkButton } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { complain } from "../ui/toast.js";
import { handOver, letBotStandIn, stalledSeats } from "./stand-ins.js";

const CHECK_MS = 1000;
const LOOK = { kind: "gold small" };

/** @typedef {{ text: string, actions?: Child }} Notice */

/** @param {Scene} scene */
export function notices({ sitting, signal }) {
  const element = h("div", { class: "notices", role: "status" });
  /** @type {string | undefined} */
  let nextTableId;
  let drawn = "";

  function draw() {
    const all = [
      ...seatsToTakeBack(sitting),
      ...stalled(sitting),
      ...watching(sitting),
      ...boardHidden(sitting),
      ...nextTable(nextTableId),
    ];
    const summary = JSON.stringify([all.map(({ text }) => text), nextTableId]);
    if (summary === drawn) return;
    drawn = summary;
    const rows = all.map(({ text, actions }) => h("div", { class: "notice" }, h("p", null, text), actions));
    fill(element, rows);
  }

  async function findNextTable() {
    const { table } = sitting;
    const isDone = table.options.pace === "async" && table.you !== null && table.legal_moves.length === 0;
    const found = isDone ? await nextWaitingTable(table.id, signal) : undefined;
    if (sitting.table !== table) return;
    nextTableId = found;
    draw();
  }

  function update() {
    draw();
    findNextTable().catch(complain);
  }

  every(CHECK_MS, draw, signal);
  return { element, update };
}

/**
 * Another table that waits for me. The app's badge is brought up to date on the way.
 *
 * @param {string} tableId
 * @param {AbortSignal} signal
 */
export async function nextWaitingTable(tableId, signal) {
  const { player } = stored();
  if (!player) return undefined;
  /** @type {MyTables} */
  const mine = await api("GET", "/me/tables", { as: player, signal });
  const tables = forThisPhone(mine.tables);
  showBadge(tables);
  return tables.find((table) => table.your_turn && table.id !== tableId)?.id;
}

/**
 * @param {string | undefined} id
 * @returns {Notice[]}
 */
function nextTable(id) {
  if (!id) return [];
  return [{ text: t("notice.otherTable"), actions: linkButton(t("notice.nextTable"), `/table/${id}`, LOOK) }];
}

/**
 * @param {Sitting} sitting
 * @returns {Notice[]}
 */
function seatsToTakeBack(sitting) {
  const { table, company, viewer } = sitting;
  const claims = company
    .filter(({ seat }) => table.seats[seat].stand_in)
    .map((claim) => ({ ...claim, text: t("log.standIn", { name: seatName(table.seats, claim.seat) }) }));
  if (viewer && table.you_former_seat !== null) {
    claims.push({ player: viewer, seat: table.you_former_seat, text: t("notice.handedOver") });
  }
  return claims.map(({ player, seat, text }) => {
    const takeBack = () => sitting.change("POST", `/seats/${seat}/return`, { as: player });
    return { text, actions: button(t("notice.takeBack"), takeBack, LOOK) };
  });
}

/**
 * @param {Sitting} sitting
 * @returns {Notice[]}
 */
function stalled(sitting) {
  return stalledSeats(sitting).map((seat) => ({
    text: t("notice.stalled", { name: seatName(sitting.table.seats, seat) }),
    actions: [
      button(t("standIn.action"), () => letBotStandIn(sitting, seat), LOOK),
      button(t("handover.action"), () => handOver(sitting, seat), { kind: "small" }),
    ],
  }));
}

/**
 * The controller layout outlasts the evening with a table screen, so each game offers the way out of it
 * until the player's first move.
 *
 * @param {Sitting} sitting
 * @returns {Notice[]}
 */
function boardHidden(sitting) {
  const { you, game } = sitting.table;
  if (!stored().settings.controller || you === null || GAMES[game].race) return [];
  if (sitting.events.some((event) => event.seat === you && event.by)) return [];
  function show() {
    storeSettings({ controller: false });
    sitting.refresh();
  }
  return [{ text: t("menu.controller"), actions: button(t("notice.showBoard"), show, { kind: "small" }) }];
}

/**
 * @param {Sitting} sitting
 * @returns {Notice[]}
 */
function watching({ table, company, onScreen }) {
  const isSpectator = !onScreen && company.length === 0 && table.you_former_seat === null;
  return isSpectator ? [{ text: t("notice.watching") }] : [];
}
