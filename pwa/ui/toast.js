// Short messages: shown and spoken, or only spoken.

import { fill, h } from "../lib/dom.js";
import { hasMessage, t } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 60;
const SPOKEN_KEPT = 8;

const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/** @type {Set<Element>} */
const keptClear = new Set();
const resizes = new ResizeObserver(() => {
  for (const element of keptClear) {
    if (element.isConnected) continue;
    keptClear.delete(element);
    resizes.unobserve(element);
  }
  const bottoms = [...keptClear].map((element) => element.getBoundingClientRect().bottom + scrollY);
  document.documentElement.style.setProperty("--kept-clear", `${Math.max(0, ...bottoms)}px`);
});

/**
 * Makes toasts and banners appear below something at the top of the page, for as long as it is there.
 *
 * @template {Element} Part
 * @param {Part} element
 */
export function keepClear(element) {
  keptClear.add(element);
  resizes.observe(element);
  return element;
}

/**
 * @param {string} text
 * @returns {HTMLElement} to remove, if the message is outdated before its time
 */
export function toast(text) {
  // An open sheet covers and silences the rest of the page, so it has a place of its own.
  const place = [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ?? toasts;
  const message = h("p", { class: "toast" }, text);
  fill(place, message);
  setTimeout(() => message.remove(), Math.max(SHORTEST_MS, text.length * MS_PER_CHARACTER));
  return message;
}

/** @param {string} text for screen readers only */
export function announce(text) {
  spoken.append(h("p", null, text));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstElementChild?.remove();
}

export function clearAnnouncements() {
  fill(spoken);
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) return t("error.app");
  const key = `error.${error.code}`;
  return hasMessage(key) ? t(key, /** @type {any} */ (error.params)) : error.message;
}

/**
 * Tells the player why something failed, unless it was only cut short by leaving the page.
 *
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof ApiError)) console.error(error);
  toast(explain(error));
}
