// This device at one table: the newest table and its events, and whose eyes they are seen through.

/** @import { Player, Table, TableEvent } from "../types.js" */
/** @import { RequestOptions } from "../net/api.js" */
import { noteTable, stored } from "../lib/storage.js";
import { api } from "../net/api.js";

// A poll that outstays its time is how a silent link is noticed, so a lively table's polls are short.
const LIVELY_POLL_SECONDS = 2;
const QUIET_POLL_SECONDS = 25;
const LIVELY_FOR_MS = 5 * 60_000;

export class Sitting {
  /** @type {TableEvent[]} */
  events = [];
  /** @type {{ player: Player, seat: number }[]} The seats whose players are on this device. */
  company = [];
  /** @type {Player | null} The player on this device who has the host's powers. */
  host = null;
  /** Whether this device has held a seat since the page was opened. */
  hasSat = false;

  /** @type {Player | null} */
  #viewer;
  /** @type {Player | null} Who has lifted the cover, when several share the phone. */
  #holder = null;
  /** @type {Table} */
  #latest;
  #changedAt = Date.now();
  #news = true;
  #wake = () => {};
  /** @type {unknown} */
  #failure = null;
  #seating = "";

  /**
   * @param {string} id
   * @param {boolean} onScreen a table screen watches without a token, so it is never sent a secret
   * @param {AbortSignal} signal
   */
  static async open(id, onScreen, signal) {
    const viewer = onScreen ? null : stored().player;
    const table = await api("GET", `/tables/${id}`, { as: viewer, signal });
    return new Sitting(table, viewer, onScreen, signal);
  }

  /**
   * @param {Table} table
   * @param {Player | null} viewer
   * @param {boolean} onScreen
   * @param {AbortSignal} signal
   */
  constructor(table, viewer, onScreen, signal) {
    /** The table that was last handed out to be drawn. */
    this.table = table;
    this.onScreen = onScreen;
    this.signal = signal;
    this.#latest = table;
    this.#viewer = viewer;
    this.#poll().catch((error) => {
      this.#failure = error;
      this.refresh();
    });
  }

  get viewer() {
    return this.#viewer;
  }

  get seated() {
    return this.company;
  }

  get isShared() {
    return this.company.length > 1;
  }

  /** Waits for a change. A caller that is slow to come back skips tables, but never events. */
  async next() {
    if (!this.#news) await new Promise((resolve) => (this.#wake = () => resolve(null)));
    this.#news = false;
    if (this.#failure) throw this.#failure;

    let table = this.#latest;
    await this.#findCompany(table);
    const viewer = this.#rightViewer(table);
    if (viewer?.token !== this.#viewer?.token) {
      table = await this.ask("GET", "", { as: viewer });
      this.#viewer = viewer;
      this.#latest = table;
    }
    const known = this.events.length;
    await this.#readEvents(table.version);
    this.signal.throwIfAborted();
    this.table = table;
    return { table, events: this.events.slice(known) };
  }

  /** Makes `next` answer even though the table has not changed. */
  refresh() {
    this.#news = true;
    this.#wake();
  }

  /** @param {Player | null} player */
  passTo(player) {
    this.#holder = player;
    this.refresh();
  }

  /**
   * @param {string} method
   * @param {string} path under this table's own
   * @param {RequestOptions} [options]
   */
  ask(method, path, options) {
    return api(method, `/tables/${this.table.id}${path}`, {
      as: this.#viewer,
      signal: this.signal,
      ...options,
    });
  }

  /**
   * A request that answers with the table, which is then shown without waiting for the poll.
   *
   * @param {string} method
   * @param {string} path
   * @param {RequestOptions} [options]
   */
  async change(method, path, options = {}) {
    const { as = this.#viewer } = options;
    /** @type {Table | null} */
    const table = await this.ask(method, path, { ...options, as });
    if (!table || as?.token !== this.#viewer?.token || table.version <= this.#latest.version) return;
    this.#latest = table;
    this.#changedAt = Date.now();
    this.refresh();
  }

  async #poll() {
    while (true) {
      const { version, status, options } = this.#latest;
      const isLive = options.pace === "live" && ["lobby", "playing", "scoring"].includes(status);
      const isLively = isLive && Date.now() - this.#changedAt < LIVELY_FOR_MS;
      const takes = isLively ? LIVELY_POLL_SECONDS : QUIET_POLL_SECONDS;
      await this.change("GET", `?after=${version}&wait=${takes}`, { takes, poll: true });
    }
  }

  /** @param {Table} table */
  #rightViewer(table) {
    if (this.onScreen) return null;
    if (this.isShared && ["playing", "scoring"].includes(table.status)) return this.#holder;
    return this.company[0]?.player ?? stored().player;
  }

  /** @param {Table} table */
  async #findCompany(table) {
    const seating = JSON.stringify([table.seats, table.you, table.host_seat, table.status === "lobby"]);
    if (seating === this.#seating) return;
    this.#seating = seating;

    const { player, guests, screen } = stored();
    const named = guests.filter((guest) => table.seats.some((seat) => seat.name === guest.name));
    const candidates = (this.onScreen ? [screen] : [player, ...named]).filter((each) => each !== null);
    /** @type {Table[]} */
    const views = await Promise.all(
      candidates.map((as) => (as.token === this.#viewer?.token ? table : this.ask("GET", "", { as }))),
    );
    this.company = views.flatMap(({ you }, index) =>
      you === null ? [] : { player: candidates[index], seat: you },
    );
    this.hasSat ||= this.company.length > 0;
    this.host = candidates.find((_, index) => views[index].you_host) ?? null;
    // Seats are renumbered in the lobby, so they are noted only from the start.
    if (this.isShared && table.status !== "lobby")
      noteTable(table.id, { company: this.company.map(({ seat }) => seat) });
  }

  /** @param {number} version */
  async #readEvents(version) {
    // Everybody who shares the phone reads the same log, so it must be the public one.
    const as = this.isShared ? null : this.#viewer;
    while (this.events.length < version) {
      /** @type {{ events: TableEvent[] }} */
      const page = await this.ask("GET", `/events?after=${this.events.length}`, { as });
      this.events.push(...page.events.filter((event) => event.version <= version));
    }
  }
}
