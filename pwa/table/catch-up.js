// At a table played by turns: what has happened since my last look, in words and played on the board.

/** @import { Table, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { serverNow } from "../net/clock.js";
import { button } from "../ui/controls.js";
import { logLines } from "./log.js";
import { wasUndone } from "./undone.js";

const STEP_MS = 900;
const MOVES_PLAYED_BACK = 12;

/** @typedef {(table: Table, events: TableEvent[]) => Promise<void>} Draw */

/** @param {Scene} scene */
export function hasMissedMoves(scene) {
  const { client, local } = scene;
  if (client.table.options.pace !== "async" || local.seated.length === 0) return false;
  return client.events.slice(lastLook(scene)).some((event) => event.by && !isMine(scene, event));
}

/** @param {Scene} scene */
export function catchUp(scene) {
  const { client, local, signal } = scene;
  const list = h("ol", { class: "log", tabindex: 0, "aria-label": t("log.since") });
  const head = [h("h2", null, t("log.since")), button(t("action.gotIt"), close, { kind: "gold small" })];
  const element = h("section", { class: "catch-up", hidden: true }, head, list);
  let isFirstLook = true;
  let cameBackAt = Number.NEGATIVE_INFINITY;
  let skip = () => {};
  document.addEventListener("visibilitychange", () => (cameBackAt = performance.now()), { signal });
  // Whoever has just taken their seat back wants the table as it is now.
  client.addEventListener("acted", () => skip(), { signal });

  function close() {
    element.hidden = true;
    fill(list);
    skip();
  }

  /** @param {TableEvent[]} news */
  function missedAmong(news) {
    if (isFirstLook) return client.events.slice(lastLook(scene), client.events.length - news.length);
    const cameBack = serverNow() - (performance.now() - cameBackAt);
    return news.filter((event) => Date.parse(event.at) < cameBack);
  }

  /**
   * Draws the table as it was before each missed move, unless the player dismisses it.
   *
   * @param {TableEvent[]} news
   * @param {Draw} draw
   * @returns {Promise<TableEvent[]>} the events that lead on to the newest table
   */
  async function playBack(news, draw) {
    if (news.some((event) => isMine(scene, event))) close();
    if (client.table.options.pace !== "async" || local.onScreen) return news;
    const missed = missedAmong(news);
    isFirstLook = false;
    noteTable(client.table.id, { seen: client.table.version });
    const lines = logLines(scene, missed);
    if (lines.length === 0) return news;
    list.append(...lines.map((line) => h("li", null, line)));
    element.hidden = false;

    const moves = missed
      .filter((event) => event.by && !wasUndone(event, client.events))
      .slice(-MOVES_PLAYED_BACK);
    // A grab is timed from the look at the dice, so nothing may stand in its way.
    if (moves.length === 0 || client.table.legal_moves.some((move) => move.type === "grab")) return news;
    const skipped = new Promise((resolve) => (skip = () => resolve(null)));
    let drawn = moves[0].version - 1;
    for (const { version } of moves) {
      const past = await Promise.race([client.ask("GET", `?at=${version - 1}`), skipped]);
      if (!past) return [];
      const events = client.events.slice(drawn, past.version);
      const drawing = draw({ ...local.censor(past), legal_moves: [] }, events);
      await Promise.race([Promise.all([drawing, sleep(STEP_MS)]), skipped]);
      drawn = past.version;
    }
    return element.hidden ? [] : client.events.slice(drawn);
  }

  return { element, playBack };
}

/**
 * The last version that I saw here, or my own last move if I made that on another device.
 *
 * @param {Scene} scene
 */
function lastLook(scene) {
  const { table, events } = scene.client;
  const { seen, queued } = tableNotes(table.id);
  // A queued move is made without a look.
  const myLastMove = queued ? undefined : events.findLast((event) => isMine(scene, event));
  return Math.max(seen, myLastMove?.version ?? 0);
}

/**
 * @param {Scene} scene
 * @param {TableEvent} event
 */
function isMine({ local }, event) {
  return event.by === "player" && local.seated.some(({ seat }) => seat === event.seat);
}
