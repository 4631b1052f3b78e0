// What has happened at a table, in sentences.

/** @import { BoardContext, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dayOf } from "../lib/time.js";
import { openSheet } from "../ui/sheet.js";
import { boardContext } from "./context.js";
import { followInSheet } from "./live-sheet.js";
import { wasUndone } from "./undone.js";

/** @type {Record<string, (event: TableEvent, ctx: BoardContext) => string>} */
const TABLE_LINES = {
  game_started: (event, ctx) => t("log.started", { name: ctx.seatName(event.first_seat) }),
  stand_in_started: (event, ctx) => t("log.standIn", { name: ctx.seatName(event.seat) }),
  seat_returned: (event, ctx) => t("log.returned", { name: ctx.seatName(event.seat) }),
  seat_handed_over: (event, ctx) =>
    t(event.taken_back ? "log.returned" : "log.handedOver", { name: ctx.seatName(event.seat) }),
  seat_resigned: (event, ctx) => t("log.resigned", { name: ctx.seatName(event.seat) }),
  takeback_asked: (event, ctx) => t("log.takebackAsked", { name: ctx.seatName(event.seat) }),
  takeback_agreed: (event, ctx) => t("log.takebackAgreed", { name: ctx.seatName(event.seat) }),
  takeback_refused: (event, ctx) => t("log.takebackRefused", { name: ctx.seatName(event.seat) }),
  moves_taken_back: (event, ctx) => t("log.takenBack", { name: ctx.seatName(event.seat) }),
  holiday_set: ({ seat, at, until }, ctx) =>
    t(Date.parse(until) > Date.parse(at) ? "holiday.of" : "log.holidayOver", {
      name: ctx.seatName(seat),
      day: dayOf(until),
    }),
  game_scored: () => t("log.over"),
};

/**
 * @param {Scene} scene
 * @param {TableEvent} event
 * @returns {string | null}
 */
export function logLine({ client, game }, event) {
  const ctx = boardContext("player", () => client.table.seats);
  if (event.type in TABLE_LINES) return TABLE_LINES[event.type](event, ctx);
  const line = game.describe(event, ctx);
  if (line && wasUndone(event, client.events)) return t("log.undone", { line });
  if (line && event.by === "deadline") return t("log.timedOut", { line });
  const isStandIn = event.by === "bot" && client.table.seats[event.seat]?.bot === null;
  return line && isStandIn ? t("log.byStandIn", { line }) : line;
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
  const { client } = scene;
  const list = h("ol", { class: "log", reversed: true });
  function draw() {
    const newestFirst = logLines(scene, client.events).reverse();
    fill(
      list,
      newestFirst.map((line) => h("li", null, line)),
    );
  }
  draw();
  followInSheet(openSheet(t("log.title"), list), client, draw);
}
