// The table that a page shows, as signals.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Event, Invitation, Nudge, PresenceItem, Profile, Table } from "../../api/schema";
import type { Identity } from "../storage";
import { type Snapshot, TableFeed, type Watching } from "./feed";
import { Phone, viewerFor } from "./phone";
import { followPowers, type Powers } from "./powers";
import type { TableSource } from "./source";
import { Talk } from "./talk";

/** Resolves with the first table that this device may show, and follows it until `signal` aborts. */
export async function openTable(source: TableSource, watching: Watching): Promise<OpenTable> {
  const lifted = signal<string | null>(null);
  const feed = new TableFeed(source, watching, (table, present) =>
    watching.onScreen ? null : viewerFor(table, lifted.value, present),
  );
  await feed.waitFor(() => true);
  const view = computed(() => (feed.snapshot.value as Snapshot).table);
  return new OpenTable(source, watching, feed, new Phone(view, lifted, watching));
}

export class OpenTable {
  readonly id: string;
  /** A table screen watches without a token, so it is never sent a secret. */
  readonly onScreen: boolean;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** The version at which the page found it. */
  readonly openedAt: number;

  /** With the viewer's hand, whoever holds the phone. Screens draw `table`. */
  readonly snapshot: ReadonlySignal<Snapshot>;
  /** The newest, without a hand that may not be shown. */
  readonly table = computed(() => this.phone.cut(this.#uncut.value));
  /** It changes when all that was known is void, as after a restore of the server. */
  readonly beginning = computed(() => this.snapshot.value.beginning);
  /** Its whole log. */
  readonly events = computed(() => this.snapshot.value.events);
  readonly presence: ReadonlySignal<PresenceItem | null>;
  readonly talk: Talk;
  /** Those to its lobby that have not been accepted. */
  readonly invitations = computed((): Invitation[] => this.feed.invited.value?.invitations ?? []);
  /** Whom the host has removed from it. */
  readonly removed = computed((): Profile[] => this.feed.invited.value?.removed ?? []);
  /** Those that stand for the people on this phone. */
  readonly nudges: ReadonlySignal<readonly Nudge[]>;
  readonly powers: ReadonlySignal<Powers | null>;
  /** The player on this device who has the host's powers. */
  readonly host = computed(() => (this.powers.value?.told.you_host ? this.powers.value.player : null));
  /** Why the table can no longer be followed. */
  readonly failure: ReadonlySignal<unknown>;

  readonly #uncut = computed(() => this.snapshot.value.table);

  constructor(
    readonly source: TableSource,
    watching: Watching,
    private readonly feed: TableFeed,
    readonly phone: Phone,
  ) {
    this.id = source.id;
    this.onScreen = watching.onScreen;
    this.signal = watching.signal;
    this.snapshot = feed.snapshot as ReadonlySignal<Snapshot>;
    this.openedAt = this.snapshot.peek().table.version;
    this.presence = feed.presence;
    this.nudges = feed.nudges;
    this.talk = new Talk(this.snapshot, feed.messages, phone, watching.signal);
    this.failure = feed.failure;
    this.powers = followPowers(source, this.snapshot, phone, watching);
  }

  /** The player whose token the table is read with. */
  get viewer(): Identity | null {
    return this.snapshot.value.viewer;
  }

  /** Whether the seat's player has the table open. Null for a bot, and while it is not known. */
  presenceOf(seat: number): "here" | "away" | null {
    const known = this.presence.value;
    if (!known || this.#uncut.value.seats[seat]?.bot !== null) return null;
    return known.seats.includes(seat) || this.phone.isHere(seat) ? "here" : "away";
  }

  /** Hears the events that come from now on, until what it returns is called. */
  onEvents(listener: (events: Event[]) => void): () => void {
    let last = this.snapshot.peek();
    return this.snapshot.subscribe((next) => {
      const news = next.beginning === last.beginning ? next.events.slice(last.events.length) : [];
      last = next;
      if (news.length > 0) listener(news);
    });
  }

  /** Waits for a request, and then, if it answers with a version of this table, for `table` to show it. */
  async settle<Answer>(request: Promise<Answer>): Promise<Answer> {
    const answer = await request;
    const { id, version }: Partial<Table> = answer ?? {};
    if (id === this.id && version !== undefined) await this.reach(version);
    return answer;
  }

  reach(version: number): Promise<void> {
    return this.feed.reach(version);
  }
}
