// Who has the table open. The dots change in place, because a redraw would swallow a tap in progress.

/** @import { Presence, Seat } from "../types.js" */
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

/**
 * @param {Seat[]} seats
 * @param {Presence | null} presence null while it is not known
 */
export function showPresence(seats, presence) {
  states = seats.map(({ seat, bot }) => {
    if (!presence || bot) return null;
    return presence.seats.includes(seat) ? "here" : "away";
  });
  screenIsOn = presence?.screen ?? false;
  for (const dot of document.querySelectorAll("span[data-presence-of]"))
    paint(/** @type {HTMLElement} */ (dot));
}

/** @param {HTMLElement} dot */
function paint(dot) {
  const state = states[Number(dot.dataset.presenceOf)];
  const label = state && t(`presence.${state}`);
  setAttributes(dot, { hidden: !state, "data-state": state, "aria-label": label, title: label });
}
