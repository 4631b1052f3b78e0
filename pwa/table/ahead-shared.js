// Queueing a move on a shared phone. The board stays covered, and says nothing of who has queued what.

/** @import { Move, Table } from "../types.js" */
/** @import { LocalSeat } from "./local-players.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Scene } from "./page.js" */
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { noteTable } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { choiceButtons, isSameMove, movesAhead } from "./ahead.js";
import { followInSheet } from "./live-sheet.js";
import { awaited } from "./waiting.js";

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
export function sharedQueueNotices(scene) {
  if (whoMayQueue(scene).length === 0) return [];
  const actions = button(t("queue.action"), () => askWho(scene), { kind: "small" });
  return [{ text: t("queue.offer"), actions, canWait: true }];
}

/** @param {Scene} scene */
function whoMayQueue(scene) {
  const { client, local, game } = scene;
  const staying = local.staying();
  if (!game.movesAhead || staying.length < 2 || local.nextHolder() || awaited(scene).length === 0) return [];
  return staying.filter(({ seat }) => !client.table.seats[seat].stand_in);
}

/** @param {Scene} scene */
function askWho(scene) {
  const { client } = scene;
  const { seats, version } = client.table;
  const place = h("div", { class: "stack" });
  const sheet = openSheet(t("queue.action"), place);

  /** @param {LocalSeat} who */
  function offer(who) {
    const show = async () => redraw(place, await choicesOf(scene, who, sheet));
    return button(t("queue.showHand", { name: seatName(seats, who.seat) }), show);
  }
  place.append(h("p", null, t("pass.noPeeking")), ...whoMayQueue(scene).map(offer));

  // An open hand outlasts neither the position nor its player's look.
  followInSheet(sheet, client, () => client.table.version === version || sheet.close());
  document.addEventListener("visibilitychange", () => sheet.close(), { once: true, signal: scene.signal });
}

/**
 * @param {Scene} scene
 * @param {LocalSeat} who
 * @param {HTMLDialogElement} sheet
 */
async function choicesOf(scene, { player: as }, sheet) {
  const { client } = scene;
  /** @type {[Table, { move: Move | null }]} */
  const [table, { move: known }] = await Promise.all([
    client.ask("GET", "", { as }),
    client.ask("GET", "/queued-move", { as }),
  ]);

  /** @param {Move} [move] none, to cancel */
  async function queue(move) {
    await client.ask(move ? "POST" : "DELETE", "/queued-move", { as, body: move && { move } });
    if (move) noteTable(table.id, { queued: true });
    sheet.close();
    toast(t("queue.saved"));
  }

  const offered = movesAhead(scene, table);
  const queued = offered.find(({ move }) => isSameMove(move, known));
  const cancel = button(t("action.cancel"), () => queue(), { kind: "small" });
  return [
    queued
      ? h("div", { class: "notice" }, h("p", null, t("queue.queued", { move: queued.name })), cancel)
      : h("p", null, t("queue.how")),
    choiceButtons(table, offered, queue),
  ];
}
