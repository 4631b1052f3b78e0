import { language } from "./i18n.js";

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/**
 * A span in its largest unit, such as "3 days" or "45 seconds".
 *
 * @param {number} seconds
 * @param {"long" | "short"} [unitDisplay]
 */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS[UNITS.length - 1];
  const format = new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay });
  return format.format(Math.max(0, Math.round(seconds / size)));
}

/** @param {number} milliseconds */
export function inSeconds(milliseconds) {
  return new Intl.NumberFormat(language(), { style: "unit", unit: "second" }).format(milliseconds / 1000);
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
