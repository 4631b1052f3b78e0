// Who has the table open. The dots change in place, because a redraw would swallow a tap in progress.

/** @import { TableClient } from "./client.js" */
/** @import { LocalPlayers } from "./local-players.js" */
import { h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @type {(("here" | "away") | null)[]} By seat, at the table that is on screen. */
let states = [];
let screenIsOn = false;

/** @param {number} seat */
export function presenceDot(seat) {
  const dot = h("span", { class: "presence", role: "img", "data-presence-of": seat });
  paint(dot);
  return dot;
}

export function hasScreen() {
  return screenIsOn;
}

/** @param {number} seat */
export function isAway(seat) {
  return states[seat] === "away";
}

/**
 * @param {TableClient} client
 * @param {LocalPlayers} local
 */
export function followPresence(client, local) {
  function update() {
    const { presence, table, signal } = client;
    const known = signal.aborted ? null : presence;
    const here = [...(known?.seats ?? []), ...local.seated.map(({ seat }) => seat)];
    states = (table.seats ?? []).map(({ seat, bot }) => {
      if (!known || bot) return null;
      return here.includes(seat) ? "here" : "away";
    });
    screenIsOn = known?.screen ?? false;
    for (const dot of document.querySelectorAll(".presence")) if (dot instanceof HTMLElement) paint(dot);
  }
  client.addEventListener("news", update);
  client.addEventListener("shown", update);
}

/** @param {HTMLElement} dot */
function paint(dot) {
  const state = states[Number(dot.dataset.presenceOf)];
  const label = state && t(`presence.${state}`);
  setAttributes(dot, { hidden: !state, "data-state": state, "aria-label": label, title: label });
}
