// Sets the clock exactly, for a table's timers and races.

import { api } from "./client";
import { setClock } from "./clock";
import { linkLost, pageVisible } from "./link";
import { whenever } from "./wait";

/** Sets it now, and again after each sleep or outage, until `signal` aborts. */
export function keepClockInSync(samples: number, signal: AbortSignal): void {
  // Until a try works, the answers' Date headers keep the clock roughly right.
  const sync = () => syncClock(samples, signal).catch(() => null);
  whenever(() => pageVisible.value && !linkLost.value, sync, signal);
  if (pageVisible.peek()) sync();
}

/** The quickest of the round trips says most about when the server read its clock. */
async function syncClock(samples: number, signal: AbortSignal) {
  let quickest = Number.POSITIVE_INFINITY;
  for (let sample = 0; sample < samples; sample++) {
    const sent = performance.now();
    const { now } = await api.get("/time", { signal });
    const roundTrip = performance.now() - sent;
    if (roundTrip < quickest) {
      quickest = roundTrip;
      setClock(now, sent + roundTrip / 2);
    }
  }
}
