// The line under the top bar: what is asked for now, the latest event, and the time left.

/** @import { Table } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { every, roughly } from "../lib/time.js";
import { secondsUntil } from "../net/clock.js";
import { boardContext } from "./context.js";
import { logLine } from "./log.js";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** @param {Scene} scene */
export function statusLine(scene) {
  const { client, local, game, signal } = scene;
  const prompt = h("p", { class: "prompt", role: "status" });
  const latest = h("p", { class: "latest" });
  const timer = h("p", { class: "timer", role: "timer" });
  const element = h("div", { class: "status-line" }, h("div", null, prompt, latest), timer);

  function tick() {
    const { deadline } = client.table;
    timer.hidden = deadline === null;
    if (deadline === null) return;
    const seconds = secondsUntil(deadline);
    setText(timer, t("table.timeLeft", { time: roughly(seconds) }));
    timer.classList.toggle("urgent", seconds < URGENT_SECONDS);
  }
  every(TICK_MS, tick, signal);

  /** @param {Table} table */
  function update(table) {
    const ctx = boardContext(local.onScreen ? "screen" : "player", () => table.seats);
    setText(prompt, table.status === "playing" ? game.prompt(table, ctx) : t("table.scoring"));
    setText(latest, newestLine());
    element.classList.toggle("my-turn", table.legal_moves.length > 0);
    tick();
  }

  /** For while nothing is asked of anybody: by default, it tells what the board is lingering on. */
  function narrate(text = newestLine()) {
    setText(prompt, text);
    setText(latest, "");
    element.classList.remove("my-turn");
  }

  function newestLine() {
    const newest = client.events.findLast((event) => logLine(scene, event) !== null);
    return (newest && logLine(scene, newest)) ?? "";
  }

  return { element, update, narrate };
}

/**
 * Setting the same text again would make a screen reader repeat it.
 *
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
