// Follows one table as one player at a time, and puts together what comes: the table, its log and its talk.

import { batch, effect, signal, untracked } from "@preact/signals";
import { dequal } from "dequal/lite";
import { patience } from "../../api/link";
import type { Event, InvitedItem, Item, Message, Nudge, PresenceItem, Table } from "../../api/schema";
import { abortsWith, until } from "../../api/wait";
import { wantedLanguage } from "../language";
import { guests, owner, refreshPlayers } from "../me";
import type { Identity } from "../storage";
import type { TableSource } from "./source";

/** A table with all its events, as one viewer was told them. */
export interface Snapshot {
  table: Table;
  events: readonly Event[];
  viewer: Identity | null;
  /** It changes when this does not follow from the snapshots before it, as after a restore of the server. */
  beginning: number;
  /** It is only what was last seen here, and has no events. */
  isStale: boolean;
}

export interface Watching {
  onScreen: boolean;
  signal: AbortSignal;
}

/** Says whose token a table should be read with. It may read signals. */
type ViewerFor = (table: Table, present: Identity | null) => Identity | null;

export class TableFeed {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly presence = signal<PresenceItem | null>(null);
  readonly invited = signal<InvitedItem | null>(null);
  readonly nudges = signal<readonly Nudge[]>([]);
  /** In the order of their arrival, each once. */
  readonly messages = signal<readonly Message[]>([]);
  /** Why it has ended. */
  readonly failure = signal<unknown>(null);

  /** Null until the source has answered for the present viewer. */
  readonly #newest = signal<Table | null>(null);
  readonly #guestsAskedFor = signal<string[]>([]);
  #viewer: Identity | null;
  #log: Event[] = [];
  #beginning = 0;
  #following = new AbortController();

  constructor(
    private readonly source: TableSource,
    private readonly watching: Watching,
    private readonly viewerFor: ViewerFor,
  ) {
    this.#viewer = watching.onScreen ? null : owner.peek();
    this.#follow();
    const stop = effect(() => this.#review());
    const stopTranslating = wantedLanguage.subscribe(() => this.#translate());
    watching.signal.addEventListener("abort", () => {
      stop();
      stopTranslating();
      this.failure.value ??= watching.signal.reason;
    });
  }

  /** @param version one that the source has, so that a feed which stays behind it is stuck */
  async reach(version: number): Promise<void> {
    const beginning = this.#beginning;
    const stuck = setTimeout(() => this.#follow(), patience());
    await this.waitFor((seen) => seen.table.version >= version || seen.beginning > beginning).finally(() =>
      clearTimeout(stuck),
    );
  }

  /** Rejects if the feed ends first. */
  async waitFor(holds: (snapshot: Snapshot) => boolean): Promise<void> {
    const isThere = () => this.snapshot.value !== null && holds(this.snapshot.value);
    await until(() => isThere() || this.failure.value !== null);
    if (this.failure.value !== null) throw this.failure.value;
  }

  #follow() {
    if (this.failure.peek() !== null) return;
    this.#following.abort();
    this.#following = abortsWith(this.watching.signal);
    const { signal } = this.#following;
    const how = { as: this.#viewer, after: this.#log.length, onScreen: this.watching.onScreen, signal };
    let isFirst = true;
    this.source
      .follow(how, (items, { reset }) => {
        if (signal.aborted) return;
        batch(() => {
          if (reset) this.#forget();
          // A new feed says nothing of these where there are none.
          if (reset || isFirst) [this.invited.value, this.nudges.value] = [null, []];
          for (const item of items) this.#take(item);
        });
        isFirst = false;
      })
      .catch((error) => {
        if (!signal.aborted) this.failure.value = error;
      });
  }

  #forget() {
    this.#log = [];
    this.#beginning++;
    this.#newest.value = null;
    this.messages.value = [];
  }

  /** Any item may repeat what has come before. */
  #take(item: Item) {
    if (item.type === "presence") this.presence.value = item;
    if (item.type === "nudges") this.nudges.value = item.nudges;
    if (item.type === "invited") this.invited.value = item;
    if (item.type === "message" && !this.messages.value.some(({ id }) => id === item.message.id)) {
      this.messages.value = [...this.messages.value, item.message];
    }
    if (item.type === "table") {
      this.#log.push(...(item.events ?? []).filter(({ version }) => version > this.#log.length));
      const isWhole = item.table.version === this.#log.length;
      if (isWhole && !dequal(item.table, this.#newest.value)) this.#newest.value = item.table;
    }
  }

  #review() {
    const table = this.#newest.value;
    if (!table) return this.#fallBack();
    if (!this.#knowsGuests(table)) return;
    const viewer = this.viewerFor(table, this.#viewer);
    const isRight = viewer?.token === this.#viewer?.token;
    this.#viewer = viewer;
    untracked(() => (isRight ? this.#publish(table) : this.#askAgain()));
  }

  #askAgain() {
    this.#newest.value = null;
    this.#follow();
  }

  /** An installed game's table and log were worded by the source. */
  #translate() {
    if (this.snapshot.peek()?.table.words === undefined) return;
    this.#log = [];
    this.#askAgain();
  }

  #publish(table: Table) {
    const last = this.snapshot.value;
    if (last?.table === table) return;
    if (last?.isStale) this.#beginning++;
    const beginning = this.#beginning;
    const isSameLog =
      last?.beginning === beginning &&
      last.events.length === table.version &&
      last.events[0] === this.#log[0];
    const events = isSameLog ? last.events : this.#log.slice(0, table.version);
    this.snapshot.value = { table, events, viewer: this.#viewer, beginning, isStale: false };
  }

  #fallBack() {
    const kept = !this.snapshot.peek() && !this.watching.onScreen && this.source.lastSeen();
    if (!kept) return;
    const table = { ...kept, legal_moves: [], you_may_take_back: false };
    this.snapshot.value = {
      table,
      events: [],
      viewer: this.#viewer,
      beginning: this.#beginning,
      isStale: true,
    };
  }

  /** A guest may have been added on another of the owner's devices. */
  #knowsGuests(table: Table) {
    const known = [...this.#guestsAskedFor.value, ...guests.value.map(({ id }) => id)];
    const strangers = table.guests.map(({ player }) => player).filter((id) => !known.includes(id));
    if (strangers.length === 0) return true;
    untracked(refreshPlayers).then(
      () => (this.#guestsAskedFor.value = [...this.#guestsAskedFor.value, ...strangers]),
      (error) => (this.failure.value = error),
    );
    return false;
  }
}
