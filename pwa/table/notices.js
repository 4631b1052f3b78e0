// Offers that appear above the board: take my seat back, stop waiting for somebody, go to my next table.

/** @import { Child } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { GAMES } from "../games/catalogue.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { noteTable, stored, storeSettings, tableNotes } from "../lib/storage.js";
import { every } from "../lib/time.js";
import { ApiError } from "../net/api.js";
import { isInRoom } from "../rooms/at-table.js";
import { button, linkButton } from "../ui/controls.js";
import { changeDetector } from "../ui/part.js";
import { seatName } from "../ui/seats.js";
import { autoPlayNotices, queuedMove } from "./ahead.js";
import { sharedQueueNotices } from "./ahead-shared.js";
import { whyRefused } from "./moves.js";
import { watchForNextTable } from "./next-table.js";
import { resignedNotices } from "./resigning.js";
import { handOver, letBotStandIn, stalledSeats } from "./stand-ins.js";
import { takebackNotices } from "./takebacks.js";
import { waitingNotices } from "./waiting.js";

const CHECK_MS = 1000;
const LOOK = { kind: "gold small" };

/** @typedef {{ text: string, actions?: Child, canWait?: boolean }} Notice */

/** @param {Scene} scene */
export function notices(scene) {
  const element = h("div", { class: "notices", role: "status" });
  const nextTableId = watchForNextTable(scene);
  const queued = queuedMove(scene, update);
  const isNew = changeDetector();

  function update() {
    const all = [
      ...refusedMove(scene),
      ...(scene.client.table.status === "playing" ? offers(scene) : []),
      ...queued(),
      ...nextTable(nextTableId()),
    ];
    const facts = [all.map(({ text }) => text), nextTableId()];
    if (!isNew(facts)) return;
    const rows = all.map(({ text, actions, canWait }) =>
      h(
        "div",
        { class: ["notice", canWait && "can-wait"], "data-meaning": text },
        h("p", null, text),
        actions,
      ),
    );
    redraw(element, rows);
  }

  every(CHECK_MS, update, scene.signal);
  return { element, update };
}

/** @param {Scene} scene */
function offers(scene) {
  const kinds = [
    takebackNotices,
    seatsToTakeBack,
    resignedNotices,
    stalled,
    waitingNotices,
    autoPlayNotices,
    sharedQueueNotices,
    watching,
    boardHidden,
  ];
  return kinds.flatMap((kind) => kind(scene));
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
function refusedMove(scene) {
  const { client } = scene;
  const { refusal } = tableNotes(client.table.id);
  if (!refusal) return [];
  function dismiss() {
    noteTable(client.table.id, { refusal: null });
    client.refresh();
  }
  const text = t("move.notMade", { reason: whyRefused(scene, new ApiError({ ...refusal })) });
  return [{ text, actions: button(t("action.close"), dismiss, { kind: "small" }) }];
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
 * @param {Scene} scene
 * @returns {Notice[]}
 */
function seatsToTakeBack({ client, local }) {
  const { seats } = client.table;
  const isAlone = local.seated.length + local.handedOver.length === 1;
  const claims = [
    ...local.seated
      .filter(({ seat }) => seats[seat].stand_in && !seats[seat].resigned)
      .map((claim) => ({ ...claim, text: t("log.standIn", { name: seatName(seats, claim.seat) }) })),
    ...local.handedOver
      .filter(({ seat }) => !seats[seat].resigned)
      .map((claim) => ({
        ...claim,
        text: t(isAlone ? "notice.handedOver" : "notice.handedOverBy", { name: claim.player.name }),
      })),
  ];
  return claims.map(({ player, seat, text }) => {
    const takeBack = () => client.change("POST", `/seats/${seat}/return`, { as: player });
    return { text, actions: button(t("notice.takeBack"), takeBack, LOOK) };
  });
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
function stalled(scene) {
  const { seats, options } = scene.client.table;
  // One at a time: a race can wait for three people at once, whose notices would leave the board no room.
  const first = stalledSeats(scene).slice(0, 1);
  return first.map(({ seat, message }) => ({
    text: t(message, { name: seatName(seats, seat) }),
    actions: [
      button(t("standIn.action"), () => letBotStandIn(scene, seat), LOOK),
      options.pace === "live" && button(t("handover.action"), () => handOver(scene, seat), { kind: "small" }),
    ],
  }));
}

/**
 * The controller layout outlasts the evening with a table screen, so each game offers the way out of it
 * until the player's first move.
 *
 * @param {Scene} scene
 * @returns {Notice[]}
 */
function boardHidden({ client }) {
  const { you, game } = client.table;
  if (!stored().settings.controller || you === null || GAMES[game].race) return [];
  if (client.events.some((event) => event.seat === you && event.by)) return [];
  function show() {
    storeSettings({ controller: false });
    client.refresh();
  }
  return [{ text: t("menu.controller"), actions: button(t("notice.showBoard"), show, { kind: "small" }) }];
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
function watching({ local }) {
  const isSpectator = !local.onScreen && local.seated.length + local.handedOver.length === 0;
  // A room says so itself, beside its way back.
  return isSpectator && !isInRoom() ? [{ text: t("notice.watching") }] : [];
}
