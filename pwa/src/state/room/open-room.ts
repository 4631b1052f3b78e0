// The room that a page shows, as signals, and who on this device is in it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { patience } from "../../api/link";
import type { Room, RoundTable, Table } from "../../api/schema";
import { sleep, until } from "../../api/wait";
import { steady } from "../steady";
import type { Identity } from "../storage";
import { onThisPhone, RoomFeed, type RoomWatching, type Snapshot } from "./feed";
import { peopleOf } from "./people";
import { holdersOf, roundKey, roundOf } from "./round";
import { type Place, type View, viewFor } from "./view";

export type RoomPower = "choose_game" | "add_bot" | "seat" | "start" | "manage";

/** Resolves with the room as it stands, and follows it until `signal` aborts. */
export async function openRoom(id: string, watching: RoomWatching): Promise<OpenRoom> {
  const feed = new RoomFeed(id, watching);
  await until(() => feed.snapshot.value !== null || feed.failure.value !== null);
  if (feed.failure.value !== null) throw feed.failure.value;
  return new OpenRoom(id, watching, feed);
}

export class OpenRoom {
  readonly onScreen: boolean;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** It is shown by its watch key, so it has no way in, and its tables have no pages of their own. */
  readonly byKey: boolean;
  /** On a screen, the round's tables by id, as a spectator sees them. */
  readonly tables: ReadonlySignal<Record<string, Table>>;
  /** Why the room can no longer be followed. */
  readonly failure: ReadonlySignal<unknown>;
  private readonly snapshot: ReadonlySignal<Snapshot>;

  readonly room = computed(() => this.snapshot.value.room);
  readonly round = steady(() => roundOf(this.room.value));
  readonly people = steady(() => peopleOf(this.room.value));
  /** The standings before the last round. */
  readonly earlier = computed(() => this.snapshot.value.earlier);
  /** It changes when all that was known is void, as after a restore of the server. */
  readonly beginning = computed(() => this.snapshot.value.beginning);
  /** The members and spares who play on this phone, its owner first. */
  readonly mine = steady(() => (this.onScreen ? [] : onThisPhone().filter(({ id }) => this.member(id))));
  readonly view = steady((): View => {
    const [room, beginning, choice] = [this.room.value, this.beginning.value, this.#choice.value];
    const mine = this.mine.value.map(({ id }) => id);
    const situation = {
      room,
      mine,
      onScreen: this.onScreen,
      byKey: this.byKey,
      choice: choice?.beginning === beginning ? choice.view : null,
    };
    const view = viewFor(situation, this.#shown?.beginning === beginning ? this.#shown.view : null);
    this.#shown = { view, beginning };
    return view;
  });

  readonly #choice = signal<{ view: View | null; beginning: number } | null>(null);
  #shown: { view: View; beginning: number } | null = null;

  constructor(
    readonly id: string,
    watching: RoomWatching,
    feed: RoomFeed,
  ) {
    this.onScreen = watching.onScreen;
    this.byKey = watching.byKey ?? false;
    this.signal = watching.signal;
    this.snapshot = feed.snapshot as ReadonlySignal<Snapshot>;
    this.tables = feed.tables;
    this.failure = feed.failure;
  }

  /** The player whose token the room is read with, who has the most say here. */
  get viewer(): Identity | null {
    return this.snapshot.value.viewer;
  }

  may(power: RoomPower): boolean {
    return this.room.value.you_may.includes(power);
  }

  /** A spare's id finds the member whom they play for. */
  member(id: string) {
    return this.room.value.members.find((member) => member.id === id || member.spare === id);
  }

  /** Those on this phone who sit there. */
  seatedAt(table: RoundTable): Identity[] {
    return this.mine.value.filter(({ id }) => holdersOf(table).includes(id));
  }

  /** Leaves what is shown for this place, or without one for wherever the room would lead a newcomer. */
  goTo(place?: Place): void {
    this.#shown = null;
    // Before a round has started, no choice may keep a player from their game.
    const holds = place && this.round.peek()?.status === "playing";
    const view = holds ? { ...place, round: roundKey(this.room.peek()) } : null;
    this.#choice.value = { view, beginning: this.beginning.peek() };
  }

  /** Waits for a change, and then for a moment until `room` shows it. */
  async settle(request: Promise<Room>): Promise<void> {
    const changedAt = Date.parse((await request).used_at);
    await Promise.race([until(() => Date.parse(this.room.value.used_at) >= changedAt), sleep(patience())]);
  }
}
