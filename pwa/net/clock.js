// The server's time, read off this device's monotonic clock, so that all screens show the dice together.

// A Date header counts whole seconds, and is a moment old when it is read.
const DATE_MARGIN_MS = 2000;

let offset = Date.now() - performance.now();
let isExact = false;

// A phone's monotonic clock may stand still while it sleeps.
document.addEventListener("visibilitychange", () => (isExact = false));

export function serverNow() {
  return performance.now() + offset;
}

/** @param {string} time */
export function secondsUntil(time) {
  return (Date.parse(time) - serverNow()) / 1000;
}

/**
 * @param {string} time the server's
 * @param {number} at the same moment on the clock of `performance.now()`
 */
export function setClock(time, at) {
  offset = Date.parse(time) - at;
  isExact = true;
}

/**
 * Puts a wrong clock roughly right from any answer, before the times in that answer are shown.
 *
 * @param {string | null} header
 */
export function noteDate(header) {
  const error = Date.parse(header ?? "") - serverNow();
  if (!isExact && Math.abs(error) > DATE_MARGIN_MS) offset += error;
}
