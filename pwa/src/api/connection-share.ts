// Over HTTP/1.1 all of a browser's windows share six connections to a host, and a feed that waits for news
// holds one. So only the feeds that were opened or touched last may wait, and the others ask now and then.
//
// Each feed announces its claim, and counts the claims made after its own. There is no leader and no
// heartbeat: a window that dies unheard can only make others ask instead of wait, until they are next touched.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { BASE_PATH } from "./address";
import { randomHex } from "./bytes";
import { pageVisible } from "./link";

/** The other connections are left for moves, probes and pages that load. */
export const MOST_WAITING = 3;

interface Claim {
  feed: string;
  stands: boolean;
}

/** Whether one more feed, which lasts until `over` aborts, may hold a connection. */
export function shareOfConnections(over: AbortSignal): ReadonlySignal<boolean> {
  over.throwIfAborted();
  const feed = randomHex();
  const later = signal<string[]>([]);
  const channel = new BroadcastChannel(`tableside${BASE_PATH} feeds`);

  channel.onmessage = ({ data }: MessageEvent<Claim>) => {
    const others = later.value.filter((other) => other !== data.feed);
    later.value = data.stands ? [...others, data.feed] : others;
  };

  function claim(stands: boolean) {
    later.value = [];
    channel.postMessage({ feed, stands } satisfies Claim);
  }

  for (const use of ["pointerdown", "keydown"]) {
    addEventListener(use, () => claim(true), { capture: true, signal: over });
  }
  addEventListener("pagehide", () => claim(false), { signal: over });
  const stopFollowing = pageVisible.subscribe(claim);
  over.addEventListener("abort", () => {
    stopFollowing();
    claim(false);
    channel.close();
  });
  return computed(() => later.value.length < MOST_WAITING);
}
