import { h } from "../../lib/dom.js";

/**
 * A number with a true minus sign, and with `plus` before it if it is above zero.
 *
 * @param {number} number
 * @param {string} [plus]
 */
export function signed(number, plus = "") {
  if (number < 0) return `−${-number}`;
  return number > 0 ? `${plus}${number}` : "0";
}

/** @param {string} text what a screen reader says in place of a picture */
export function spoken(text) {
  return h("span", { class: "visually-hidden" }, text);
}
