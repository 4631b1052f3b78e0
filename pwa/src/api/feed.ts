// Follows a feed: as one stream that stays open, by long polls where a proxy holds streams back, or by
// short ones while other windows have the browser's connections.

import { type ReadonlySignal, signal } from "@preact/signals";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { apiUrl, authorization, type Bearer, request } from "./client";
import { shareOfConnections } from "./connection-share";
import { dropWithTheLink, onRestored, pageVisible, patience, whenSilentFor } from "./link";
import type { Item, News } from "./schema";
import { abortsWith, whenever } from "./wait";

const STREAM_SECONDS = 300;
const PLAIN_SECONDS = 30;
const PING_SECONDS = 15;
// Well inside the four seconds for which the server still counts a player as present.
const SHORT_POLL_MS = 1000;
const FAILURES_BEFORE_PLAIN = 2;

export interface FeedOptions {
  as: Bearer | null;
  signal: AbortSignal;
  query?: Record<string, string>;
  /** Seconds between signs of life, asked for each stream. */
  ping?: () => number | undefined;
}

export interface Batch {
  /** It has things as they stand, even if that is nothing. */
  first: boolean;
  /** The server's store was put back to an earlier state, so all that was heard before is void. */
  reset: boolean;
}

/** How many feeds have begun again after a restore. What was read from the server before is then outdated. */
export const resets = signal(0);

/** Streams in a row that failed while other requests got through. */
let failures = 0;
// After an outage the failures have another cause, and the way to the server may be another.
onRestored(() => (failures = 0));

/** Runs until `signal` aborts or the server refuses, and rejects with the reason. */
export async function followFeed(
  path: string,
  options: FeedOptions,
  receive: (items: Item[], batch: Batch) => void,
): Promise<never> {
  const over = abortsWith(options.signal);
  try {
    return await new Feed(path, { ...options, signal: over.signal }, receive).follow();
  } finally {
    over.abort();
  }
}

class Feed {
  #cursor: string | null = null;
  readonly #mayWait: ReadonlySignal<boolean>;

  constructor(
    private readonly path: string,
    private readonly options: FeedOptions,
    private readonly receive: (items: Item[], batch: Batch) => void,
  ) {
    this.#mayWait = shareOfConnections(options.signal);
  }

  async follow(): Promise<never> {
    // A plain request comes first, and after any trouble: it passes every proxy, is retried, and names a refusal.
    await this.#poll(0, this.options.signal);
    for (;;) {
      this.options.signal.throwIfAborted();
      if (!this.#mayWait.peek()) await this.#pause();
      else if (failures < FAILURES_BEFORE_PLAIN) await this.#whileAllowed((over) => this.#streams(over));
      else {
        await this.#whileAllowed((over) => this.#poll(PLAIN_SECONDS, over));
        continue;
      }
      await this.#poll(0, this.options.signal);
    }
  }

  #pause() {
    const over = abortsWith(this.options.signal);
    return new Promise<void>((resolve) => {
      setTimeout(resolve, SHORT_POLL_MS);
      whenever(() => this.#mayWait.value, resolve, over.signal);
    }).finally(() => over.abort());
  }

  /** Runs what holds a connection, until another window's claim ends it. */
  async #whileAllowed(hold: (over: AbortSignal) => Promise<void>) {
    const over = abortsWith(this.options.signal);
    const giveWay = () => over.abort();
    whenever(() => !this.#mayWait.value, giveWay, over.signal);
    try {
      await hold(over.signal);
    } catch (error) {
      if (!over.signal.aborted) throw error;
    } finally {
      over.abort();
    }
  }

  async #poll(wait: number, signal: AbortSignal) {
    const sending = {
      as: this.options.as,
      signal,
      takes: wait,
      poll: true,
      impatient: !this.#mayWait.peek(),
    };
    const news = (await request("get", this.#url({ wait: String(wait) }), sending)) as News;
    this.#advance(news.items, news.cursor);
  }

  async #streams(over: AbortSignal) {
    while (pageVisible.peek()) {
      const pingSeconds = this.options.ping?.() ?? PING_SECONDS;
      const openedAt = performance.now();
      const end = await this.#stream(pingSeconds, over);
      const hasWorked = performance.now() - openedAt > 2 * pingSeconds * 1000 + patience();
      if (hasWorked) failures = 0;
      else if (end !== "dropped") failures++;
      if (!hasWorked || end !== "closed") return;
    }
  }

  /**
   * `EventSource` cannot send a token, and hides pings.
   *
   * @returns whether it was ended by the server, on the way, or by this device
   */
  async #stream(pingSeconds: number, signal: AbortSignal): Promise<"closed" | "failed" | "dropped"> {
    const over = abortsWith(signal);
    dropWithTheLink(over);
    let isSilent = false;
    function giveUp() {
      isSilent = true;
      over.abort();
    }
    const url = apiUrl(this.#url({ wait: String(STREAM_SECONDS), ping: String(pingSeconds) }));
    const headers = { ...authorization(this.options.as), Accept: "text/event-stream" };
    let stopWaiting = whenSilentFor(patience(), giveUp);
    try {
      const response = await fetch(url, { headers, cache: "no-store", signal: over.signal });
      if (!response.ok || !response.body) return "failed";
      for await (const events of eventsByChunk(response.body)) {
        stopWaiting();
        // A ping goes only one way.
        stopWaiting = whenSilentFor(pingSeconds * 1000 + patience() / 2, giveUp);
        const items = events.map(({ data }): Item => JSON.parse(data));
        // A new beginning may be spread over many chunks. The plain request that follows has it whole.
        if (items.some(isReset)) return "dropped";
        const cursor = events.at(-1)?.id;
        if (cursor) this.#advance(items, cursor);
      }
      return "closed";
    } catch {
      return over.signal.aborted && !isSilent ? "dropped" : "failed";
    } finally {
      stopWaiting();
      over.abort();
    }
  }

  #url(more: Record<string, string>) {
    const place: Record<string, string> = this.#cursor === null ? {} : { cursor: this.#cursor };
    return `${this.path}?${new URLSearchParams({ ...this.options.query, ...place, ...more })}`;
  }

  #advance(items: Item[], cursor: string) {
    const reset = items.some(isReset);
    const first = reset || this.#cursor === null;
    this.#cursor = cursor;
    if (first || items.length > 0) this.receive(items, { first, reset });
    if (reset) resets.value++;
  }
}

function isReset(item: Item) {
  return "reset" in item && item.reset === true;
}

/** The events that each chunk completes: none for a ping. */
async function* eventsByChunk(body: ReadableStream<BufferSource>) {
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    parser.feed(chunk.value);
    yield events.splice(0);
  }
}
