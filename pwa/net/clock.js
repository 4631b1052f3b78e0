// The server's time, read off this device's monotonic clock, so that all screens show the dice together.

import { api } from "./api.js";

const SAMPLES = 4;

let offset = Date.now() - performance.now();

export function serverNow() {
  return performance.now() + offset;
}

/** @param {string} time */
export function secondsUntil(time) {
  return (Date.parse(time) - serverNow()) / 1000;
}

/**
 * The quickest of a few round trips says most about when the server read its clock.
 *
 * @param {AbortSignal} signal
 */
export async function syncClock(signal) {
  let quickest = Number.POSITIVE_INFINITY;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const sent = performance.now();
    const { now } = await api("GET", "/time", { signal });
    const roundTrip = performance.now() - sent;
    if (roundTrip < quickest) {
      quickest = roundTrip;
      offset = Date.parse(now) - (sent + roundTrip / 2);
    }
  }
}
