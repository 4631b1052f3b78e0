// The room that a page shows, as signals, and who on this device is in it.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { ApiError } from "../../api/client";
import { followFeed } from "../../api/feed";
import { patience } from "../../api/link";
import type { Room, RoundTable, Standing } from "../../api/schema";
import { abortsWith, sleep, until } from "../../api/wait";
import { guests, owner, screenHost } from "../me";
import { steady } from "../steady";
import type { Identity } from "../storage";
import type { Watching } from "../table/feed";
import { peopleOf } from "./people";
import { roundKey, roundOf } from "./round";
import { earlierStandings } from "./standings";
import { type Place, type View, viewFor } from "./view";

export type RoomPower = "choose_game" | "add_bot" | "seat" | "start" | "manage";

/** The room as one viewer was told it. */
interface Snapshot {
  room: Room;
  viewer: Identity | null;
  earlier: Standing[];
  beginning: number;
}

/** Resolves with the room as it stands, and follows it until `signal` aborts. */
export async function openRoom(id: string, watching: Watching): Promise<OpenRoom> {
  const feed = new RoomFeed(id, watching);
  await until(() => feed.snapshot.value !== null || feed.failure.value !== null);
  if (feed.failure.value !== null) throw feed.failure.value;
  return new OpenRoom(id, watching, feed.snapshot as ReadonlySignal<Snapshot>, feed.failure);
}

export class OpenRoom {
  readonly onScreen: boolean;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;

  readonly room = computed(() => this.snapshot.value.room);
  readonly round = steady(() => roundOf(this.room.value));
  readonly people = steady(() => peopleOf(this.room.value));
  /** The standings before the last round. */
  readonly earlier = computed(() => this.snapshot.value.earlier);
  /** It changes when all that was known is void, as after a restore of the server. */
  readonly beginning = computed(() => this.snapshot.value.beginning);
  /** The members who play on this phone, its owner first. */
  readonly mine = steady(() => (this.onScreen ? [] : onThisPhone().filter(({ id }) => this.member(id))));
  readonly view = steady((): View => {
    const [room, beginning, choice] = [this.room.value, this.beginning.value, this.#choice.value];
    const mine = this.mine.value.map(({ id }) => id);
    const situation = {
      room,
      mine,
      onScreen: this.onScreen,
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
    watching: Watching,
    private readonly snapshot: ReadonlySignal<Snapshot>,
    /** Why the room can no longer be followed. */
    readonly failure: ReadonlySignal<unknown>,
  ) {
    this.onScreen = watching.onScreen;
    this.signal = watching.signal;
  }

  /** The player whose token the room is read with, who has the most say here. */
  get viewer(): Identity | null {
    return this.snapshot.value.viewer;
  }

  may(power: RoomPower): boolean {
    return this.room.value.you_may.includes(power);
  }

  member(id: string) {
    return this.room.value.members.find((member) => member.id === id);
  }

  /** Those on this phone who sit there. */
  seatedAt({ players }: RoundTable): Identity[] {
    return this.mine.value.filter(({ id }) => players.includes(id));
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

/** The server tells a viewer only of their own powers, so the room is followed as whoever here has the most. */
class RoomFeed {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly failure = signal<unknown>(null);

  /** Those to whom it is closed. */
  readonly #shutOut = signal<string[]>([]);
  readonly #candidates = computed(() => {
    const here = this.watching.onScreen ? [screenHost.value ?? owner.value] : onThisPhone();
    return here.filter((player) => player !== null).filter(({ id }) => !this.#shutOut.value.includes(id));
  });
  readonly #viewer = steady(() => inCharge(this.#candidates.value, this.snapshot.value?.room));

  constructor(
    private readonly id: string,
    private readonly watching: Watching,
  ) {
    const stop = effect(() => {
      const [viewer, following] = [this.#viewer.value, abortsWith(watching.signal)];
      untracked(() => this.#follow(viewer, following.signal));
      return () => following.abort();
    });
    watching.signal.addEventListener("abort", stop);
  }

  #follow(viewer: Identity | null, signal: AbortSignal) {
    followFeed(`/rooms/${this.id}/feed`, { as: viewer, signal }, (items, { reset }) => {
      const room = items.findLast((item) => item.type === "room")?.room;
      if (!room || signal.aborted) return;
      const last = this.snapshot.peek();
      const known = last && !reset ? { series: last.room.series, earlier: last.earlier } : null;
      const beginning = (last?.beginning ?? 0) + Number(reset);
      this.snapshot.value = { room, viewer, earlier: earlierStandings(room.series, known), beginning };
    }).catch((error) => {
      if (error !== signal.reason) this.#refused(viewer, error);
    });
  }

  #refused(viewer: Identity | null, error: unknown) {
    const isClosed = error instanceof ApiError && error.code === "room_closed";
    if (viewer && isClosed && this.#candidates.value.length > 1) {
      this.#shutOut.value = [...this.#shutOut.value, viewer.id];
    } else this.failure.value = error;
  }
}

function onThisPhone(): Identity[] {
  return owner.value ? [owner.value, ...guests.value] : [];
}

function inCharge(here: Identity[], room: Room | undefined): Identity | null {
  const members = room && !room.you_screen ? room.members : [];
  const among = (some: Room["members"]) => here.find(({ id }) => some.some((member) => member.id === id));
  return among(members.filter(({ host }) => host)) ?? among(members) ?? here.at(0) ?? null;
}
