// At a table played by turns: what has happened since my last look.

/** @import { Table, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { serverNow } from "../net/clock.js";
import { button } from "../ui/controls.js";
import { logLines } from "./log.js";

/** @param {Scene} scene */
export function catchUp(scene) {
  const { sitting, signal } = scene;
  const element = h("section", { class: "catch-up card stack", hidden: true });
  let isFirstLook = true;
  let cameBackAt = 0;
  document.addEventListener("visibilitychange", () => (cameBackAt = serverNow()), { signal });

  /** @param {string[]} lines */
  function show(lines) {
    const items = lines.map((line) => h("li", null, line));
    const list = h("ol", { class: "log", tabindex: 0, "aria-label": t("log.since") }, items);
    const dismiss = button(t("action.gotIt"), () => (element.hidden = true), { kind: "gold small" });
    fill(element, h("h2", null, t("log.since")), list, dismiss);
    element.hidden = false;
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   */
  function update(table, events) {
    if (table.options.pace !== "async" || sitting.onScreen) return;
    const missed = isFirstLook
      ? sitting.events.slice(lastLook(scene), sitting.events.length - events.length)
      : events.filter((event) => Date.parse(event.at) < cameBackAt);
    const lines = logLines(scene, missed);
    if (lines.length > 0) show(lines);
    else if (events.some((event) => event.seat === table.you)) element.hidden = true;
    isFirstLook = false;
    noteTable(table.id, { seen: table.version });
  }

  return { element, update };
}

/**
 * The last version that I saw here, or my own last move if I made that on another device.
 *
 * @param {Scene} scene
 */
function lastLook({ sitting: { table, events } }) {
  const myLastMove = events.findLast((event) => event.seat === table.you && event.by === "player");
  return Math.max(tableNotes(table.id).seen, myLastMove?.version ?? 0);
}
