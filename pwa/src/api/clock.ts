// The server's time, read off this device's monotonic clock, so that all screens show the dice together.

// A Date header counts whole seconds, and is a moment old when it is read.
const DATE_MARGIN_MS = 2000;

let offset = Date.now() - performance.now();
let isExact = false;

// A phone's monotonic clock may stand still while it sleeps.
document.addEventListener("visibilitychange", () => (isExact = false));

export function serverNow(): number {
  return performance.now() + offset;
}

export function secondsUntil(time: string): number {
  return (Date.parse(time) - serverNow()) / 1000;
}

/** @param at the same moment on the clock of `performance.now()` */
export function setClock(serverTime: string, at: number): void {
  offset = Date.parse(serverTime) - at;
  isExact = true;
}

/** Puts a wrong clock roughly right from any answer, before the times in that answer are shown. */
export function noteDate(header: string | null): void {
  const error = Date.parse(header ?? "") - serverNow();
  if (!isExact && Math.abs(error) > DATE_MARGIN_MS) offset += error;
}
