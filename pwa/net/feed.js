// Follows a feed: one poll that stays open as a stream, or plain long polls where a proxy holds streams back.

/** @import { FeedItem } from "../types.js" */
import { api, apiUrl, headersFor } from "./api.js";
import { dropWithTheLink, link, patience, whenSilentFor } from "./link.js";

const STREAM_SECONDS = 300;
const PLAIN_SECONDS = 30;
const PING_SECONDS = 15;
const FAILURES_BEFORE_PLAIN = 2;

/**
 * @typedef {object} FeedOptions
 * @property {{ token: string } | null} as
 * @property {AbortSignal} signal
 * @property {Record<string, string>} [query]
 * @property {() => number | undefined} [ping] seconds between signs of life, asked for each stream
 */

/** Streams in a row that failed while other requests got through. */
let failures = 0;
// After an outage the failures have another cause, and the way to the server may be another.
link.addEventListener("restored", () => (failures = 0));

/**
 * Runs until `signal` aborts or the server refuses, and rejects with the reason.
 *
 * @param {string} path under /api/v1
 * @param {FeedOptions} options
 * @param {(items: FeedItem[]) => void} receive first given things as they stand, even if that is nothing
 * @returns {Promise<never>}
 */
export async function followFeed(path, { as, signal, query, ping }, receive) {
  const position = new URLSearchParams(query);

  /** @type {(items: FeedItem[], cursor: string) => void} */
  function advance(items, cursor) {
    position.set("cursor", cursor);
    receive(items);
  }

  // A plain request comes first, and after any trouble: it passes every proxy, is retried, and names a refusal.
  for (let wait = 0; ; wait = failures < FAILURES_BEFORE_PLAIN ? 0 : PLAIN_SECONDS) {
    const url = `${path}?${position}&wait=${wait}`;
    const { items, cursor } = await api("GET", url, { as, signal, takes: wait, poll: true });
    advance(items, cursor);

    while (failures < FAILURES_BEFORE_PLAIN && !document.hidden && !signal.aborted) {
      const seconds = ping?.() ?? PING_SECONDS;
      const openedAt = performance.now();
      const url = `${path}?${position}&wait=${STREAM_SECONDS}&ping=${seconds}`;
      const end = await stream(url, { as, signal }, seconds * 1000, advance);
      const hasWorked = performance.now() - openedAt > 2 * seconds * 1000 + patience();
      if (hasWorked) failures = 0;
      else if (end !== "dropped") failures++;
      if (!hasWorked || end !== "closed") break;
    }
  }
}

/**
 * @param {string} path
 * @param {FeedOptions} options
 * @param {number} pingMs
 * @param {(items: FeedItem[], cursor: string) => void} advance
 * @returns {Promise<"closed" | "failed" | "dropped">} by the server, on the way, or by this device
 */
async function stream(path, { as, signal }, pingMs, advance) {
  const over = new AbortController();
  let isSilent = false;
  function giveUp() {
    isSilent = true;
    over.abort();
  }
  signal.addEventListener("abort", () => over.abort(), { signal: over.signal });
  dropWithTheLink(over);

  const headers = headersFor("GET", { as });
  headers.set("Accept", "text/event-stream");
  let stopWaiting = whenSilentFor(patience(), giveUp);
  try {
    const response = await fetch(apiUrl(path), { headers, cache: "no-store", signal: over.signal });
    if (!response.ok || !response.body) return "failed";
    for await (const events of serverSentEvents(response.body)) {
      stopWaiting();
      // A ping goes only one way.
      stopWaiting = whenSilentFor(pingMs + patience() / 2, giveUp);
      const items = events.map(({ data }) => JSON.parse(data));
      if (items.length > 0) advance(items, events[events.length - 1].id);
    }
    return "closed";
  } catch {
    return over.signal.aborted && !isSilent ? "dropped" : "failed";
  } finally {
    stopWaiting();
    over.abort();
  }
}

/**
 * The events that each chunk completes: none for a ping. `EventSource` cannot send a token, and hides pings.
 *
 * @param {ReadableStream<BufferSource>} body
 */
async function* serverSentEvents(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    yield blocks
      .map((block) => block.split("\n").map((line) => line.match(/^(\w*): ?(.*)/s)?.slice(1) ?? []))
      .map((fields) => /** @type {{ id: string, data: string }} */ (Object.fromEntries(fields)))
      .filter(({ data }) => data);
  }
}
