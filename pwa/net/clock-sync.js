// Sets the clock exactly, for a table's timers and races.

import { api } from "./api.js";
import { setClock } from "./clock.js";

/**
 * The quickest of the round trips says most about when the server read its clock.
 *
 * @param {number} samples
 * @param {AbortSignal} signal
 */
export async function syncClock(samples, signal) {
  let quickest = Number.POSITIVE_INFINITY;
  for (let sample = 0; sample < samples; sample++) {
    const sent = performance.now();
    const { now } = await api("GET", "/time", { signal });
    const roundTrip = performance.now() - sent;
    if (roundTrip < quickest) {
      quickest = roundTrip;
      setClock(now, sent + roundTrip / 2);
    }
  }
}
