import { language } from "./i18n.js";

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/**
 * A span in the largest unit that states it exactly, such as "3 days" or "90 seconds".
 *
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[UNITS.length - 1];
  return inUnit(seconds / size, unit, "long");
}

/**
 * A rounded span. Under two of a unit it takes the next, as "2 days" for 36 hours would cost a turn.
 *
 * @param {number} seconds
 */
export function roughly(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[UNITS.length - 1];
  return inUnit(Math.max(0, Math.round(seconds / size)), unit, "short");
}

/** @param {string} time */
export function dayOf(time) {
  return new Intl.DateTimeFormat(localeForDates(), { dateStyle: "medium" }).format(new Date(time));
}

/**
 * The time of day, with the day unless that is today.
 *
 * @param {string} time
 */
export function momentOf(time) {
  const date = new Date(time);
  const dateStyle = date.toDateString() === new Date().toDateString() ? undefined : "medium";
  return new Intl.DateTimeFormat(localeForDates(), { dateStyle, timeStyle: "short" }).format(date);
}

/** The browser's own variety of the language in use, since "en" alone would write dates the American way. */
function localeForDates() {
  return navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
}

/** @param {number} milliseconds */
export function extraTime(milliseconds) {
  return `+${reactionTime(milliseconds)}`;
}

/** @param {number} milliseconds */
export function reactionTime(milliseconds) {
  return inUnit(milliseconds / 1000, "second", "short");
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {"long" | "short"} unitDisplay
 */
export function inUnit(count, unit, unitDisplay) {
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay }).format(count);
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Calls `action` again and again until `signal` aborts.
 *
 * @param {number} milliseconds
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
export function every(milliseconds, action, signal) {
  const timer = setInterval(action, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
