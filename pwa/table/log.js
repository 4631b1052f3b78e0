// What has happened at a table, in sentences.

/** @import { BoardContext, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { boardContext } from "./context.js";

/** @type {Record<string, (event: TableEvent, ctx: BoardContext) => string>} */
const TABLE_LINES = {
  game_started: (event, ctx) => t("log.started", { name: ctx.seatName(event.first_seat) }),
  stand_in_started: (event, ctx) => t("log.standIn", { name: ctx.seatName(event.seat) }),
  seat_returned: (event, ctx) => t("log.returned", { name: ctx.seatName(event.seat) }),
  seat_handed_over: (event, ctx) =>
    t(event.taken_back ? "log.returned" : "log.handedOver", { name: ctx.seatName(event.seat) }),
  game_scored: () => t("log.over"),
};

/**
 * @param {Scene} scene
 * @param {TableEvent} event
 * @returns {string | null}
 */
export function logLine({ sitting, game }, event) {
  const ctx = boardContext("player", () => sitting.table.seats);
  const line = TABLE_LINES[event.type]?.(event, ctx) ?? game.describe(event, ctx);
  return line && event.by === "deadline" ? t("log.timedOut", { line }) : line;
}

/**
 * @param {Scene} scene
 * @param {TableEvent[]} events
 */
export function logLines(scene, events) {
  return events.map((event) => logLine(scene, event)).filter((line) => line !== null);
}

/** @param {Scene} scene */
export function openLog(scene) {
  const newestFirst = logLines(scene, scene.sitting.events).reverse();
  const items = newestFirst.map((line) => h("li", null, line));
  openSheet(t("log.title"), h("ol", { class: "log", reversed: true }, items));
}
