// The link to one table: its feed, the newest table and its events, and requests about it.

/** @import { FeedItem, Player, Presence, Table, TableEvent } from "../types.js" */
/** @import { Invitation } from "../rivals/types.js" */
/** @import { Message } from "../talk/types.js" */
/** @import { RequestOptions } from "../net/api.js" */
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { patience } from "../net/link.js";

// A late ping is how a silent link is noticed.
const LIVE_PING_SECONDS = 3;

/** Fires "news" when the feed brings anything, "shown" when `table` is replaced, and "acted" on `change`. */
export class TableClient extends EventTarget {
  /** The table that was last handed out to be drawn. */
  table = /** @type {Table} */ ({});
  /** @type {TableEvent[]} Its events. */
  events = [];
  /** @type {Presence | null} */
  presence = null;
  /** @type {Message[]} In the order of their arrival, each once. */
  messages = [];
  /** @type {Invitation[]} Those to its lobby that have not been accepted. */
  invitations = [];

  #id;
  #onScreen;
  /** @type {Player | null} */
  #viewer = null;
  /** @type {Table | null} Null until the feed has answered for the present viewer. */
  #newest = null;
  /** @type {TableEvent[]} */
  #log = [];
  /** @type {Set<string>} */
  #messageIds = new Set();
  #hasChanged = false;
  #feed = new AbortController();
  /** @type {unknown} */
  #failure = null;

  /**
   * @param {string} id
   * @param {{ viewer: Player | null, onScreen: boolean, signal: AbortSignal }} options
   */
  constructor(id, { viewer, onScreen, signal }) {
    super();
    this.#id = id;
    this.#onScreen = onScreen;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#fail(signal.reason));
    this.viewAs(viewer);
  }

  /** The player whose token the table is read with. */
  get viewer() {
    return this.#viewer;
  }

  /** @param {Player | null} viewer */
  viewAs(viewer) {
    this.#viewer = viewer;
    this.#newest = null;
    this.#openFeed();
  }

  /** Waits for a change. A caller that is slow to come back skips tables, but never events. */
  async changed() {
    await this.#until(() => this.#hasChanged && this.#newest !== null);
    this.#hasChanged = false;
    return /** @type {Table} */ (this.#newest);
  }

  /**
   * @param {Table} table from `changed`, as it is about to be drawn
   * @returns {TableEvent[]} the events since the table before it
   */
  show(table) {
    const events = this.#log.slice(this.events.length, table.version);
    this.table = table;
    this.events.push(...events);
    this.dispatchEvent(new Event("shown"));
    return events;
  }

  /** Makes `changed` answer even though the table has not changed. */
  refresh() {
    this.#hasChanged = true;
    this.dispatchEvent(new Event("news"));
  }

  /**
   * @param {string} method
   * @param {string} path under this table's own
   * @param {RequestOptions} [options]
   */
  ask(method, path, options) {
    return api(method, `/tables/${this.#id}${path}`, { as: this.#viewer, signal: this.signal, ...options });
  }

  /**
   * A request that answers with the table. It resolves once the feed has brought its effect.
   *
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   */
  async change(method, path, options) {
    /** @type {Table | null} */
    const table = await this.ask(method, path, options);
    this.dispatchEvent(new Event("acted"));
    if (table) await this.reach(table.version);
  }

  /** @param {number} version one that the server has, so that a feed which stays behind it is stuck */
  async reach(version) {
    const stuck = setTimeout(() => this.#openFeed(), patience());
    await this.#until(() => this.#log.length >= version).finally(() => clearTimeout(stuck));
  }

  #openFeed() {
    if (this.#failure) return;
    this.#feed.abort();
    this.#feed = new AbortController();
    // A new feed says nothing where there are none.
    this.invitations = [];
    const { signal } = this.#feed;
    const query = { after: String(this.#log.length), ...(this.#onScreen && { screen: "true" }) };
    const options = { as: this.#viewer, signal, query, ping: () => this.#ping() };
    followFeed(`/tables/${this.#id}/feed`, options, (items) => signal.aborted || this.#receive(items)).catch(
      (error) => signal.aborted || this.#fail(error),
    );
  }

  #ping() {
    const isOver = this.#newest?.status === "finished" || this.#newest?.status === "abandoned";
    return this.#newest?.options.pace === "live" && !isOver ? LIVE_PING_SECONDS : undefined;
  }

  /** @param {FeedItem[]} items which may repeat what has come before */
  #receive(items) {
    for (const item of items) {
      if (item.type === "presence") this.presence = item;
      if (item.type === "message" && !this.#messageIds.has(item.message.id)) {
        this.#messageIds.add(item.message.id);
        this.messages.push(item.message);
      }
      if (item.type === "invited") {
        this.invitations = item.invitations;
        this.#hasChanged = true;
      }
      if (item.type !== "table") continue;
      this.#log.push(...(item.events ?? []).filter((event) => event.version > this.#log.length));
      const isRepeat = JSON.stringify(item.table) === JSON.stringify(this.#newest);
      if (isRepeat || item.table.version !== this.#log.length) continue;
      this.#newest = item.table;
      this.#hasChanged = true;
    }
    this.dispatchEvent(new Event("news"));
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = error;
    this.#feed.abort();
    this.dispatchEvent(new Event("news"));
  }

  /** @param {() => boolean} condition */
  async #until(condition) {
    while (!this.#failure && !condition()) {
      await new Promise((resolve) => this.addEventListener("news", resolve, { once: true }));
    }
    if (this.#failure) throw this.#failure;
  }
}
