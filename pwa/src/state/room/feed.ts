// Follows one room, and on a screen the tables of its round too, on one connection.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { ApiError, reword } from "../../api/client";
import { followFeed } from "../../api/feed";
import type { Item, Room, Standing, Table } from "../../api/schema";
import { abortsWith } from "../../api/wait";
import { wantedLanguage } from "../language";
import { guests, owner, screenHost } from "../me";
import { steady } from "../steady";
import type { Identity } from "../storage";
import type { Watching } from "../table/feed";
import { withoutHand } from "../table/phone";
import { earlierStandings } from "./standings";

export interface RoomWatching extends Watching {
  /** The id is a watch key, which shows the room and leads nowhere else. */
  byKey?: boolean;
}

/** The room as one viewer was told it. */
export interface Snapshot {
  room: Room;
  viewer: Identity | null;
  earlier: Standing[];
  beginning: number;
}

/** The server tells a viewer only of their own powers, so the room is followed as whoever here has the most. */
export class RoomFeed {
  readonly snapshot = signal<Snapshot | null>(null);
  /** By id. */
  readonly tables = signal<Record<string, Table>>({});
  readonly failure = signal<unknown>(null);

  /** Those to whom it is closed. */
  readonly #shutOut = signal<string[]>([]);
  readonly #candidates = computed(() => {
    if (this.watching.byKey) return [];
    const here = this.watching.onScreen ? [screenHost.value, owner.value] : onThisPhone();
    return here.filter((player) => player !== null).filter(({ id }) => !this.#shutOut.value.includes(id));
  });
  readonly #viewer = steady(() =>
    inCharge(this.#candidates.value, this.watching.onScreen ? undefined : this.snapshot.value?.room),
  );

  constructor(
    private readonly id: string,
    private readonly watching: RoomWatching,
  ) {
    const stop = effect(() => {
      const [viewer, following] = [this.#viewer.value, abortsWith(watching.signal)];
      const words = watching.onScreen ? wantedLanguage.value : null;
      untracked(() => this.#follow(viewer, words, following.signal));
      return () => following.abort();
    });
    watching.signal.addEventListener("abort", stop);
  }

  #follow(viewer: Identity | null, words: string | null, signal: AbortSignal) {
    const { byKey, onScreen } = this.watching;
    const query = { ...(onScreen && !byKey && { tables: "true" }), ...(words && { words }) };
    followFeed(
      `/${byKey ? "watch" : "rooms"}/${this.id}/feed`,
      { as: viewer, signal, query },
      (items, { reset }) => {
        if (signal.aborted) return;
        batch(() => {
          this.#takeRoom(items, viewer, reset);
          this.#takeTables(items, reset);
        });
      },
    )
      .catch(reword("unknown_code", "unknown_watch_key"))
      .catch((error) => {
        if (error !== signal.reason) this.#refused(viewer, error);
      });
  }

  #takeRoom(items: Item[], viewer: Identity | null, reset: boolean) {
    const room = items.findLast((item) => item.type === "room")?.room;
    if (!room) return;
    const last = this.snapshot.peek();
    const known = last && !reset ? { series: last.room.series, earlier: last.earlier } : null;
    const beginning = (last?.beginning ?? 0) + Number(reset);
    this.snapshot.value = { room, viewer, earlier: earlierStandings(room.series, known), beginning };
  }

  /** A screen may be in a player's own browser, and is then told their hand. */
  #takeTables(items: Item[], reset: boolean) {
    const inRound = (reset ? null : this.snapshot.peek()?.room.series?.round?.tables) ?? [];
    const kept = inRound.flatMap(({ id }) => this.tables.peek()[id] ?? []);
    const told = items.flatMap((item) => (item.type === "table" ? [withoutHand(item.table)] : []));
    this.tables.value = Object.fromEntries([...kept, ...told].map((table) => [table.id, table]));
  }

  #refused(viewer: Identity | null, error: unknown) {
    const isClosed = error instanceof ApiError && error.code === "room_closed";
    if (isClosed && error.params.removed) error.code = "removed";
    if (viewer && isClosed && this.#candidates.value.length > 1) {
      this.#shutOut.value = [...this.#shutOut.value, viewer.id];
    } else this.failure.value = error;
  }
}

export function onThisPhone(): Identity[] {
  return owner.value ? [owner.value, ...guests.value] : [];
}

function inCharge(here: Identity[], room: Room | undefined): Identity | null {
  const members = room && !room.you_screen ? room.members : [];
  const among = (some: Room["members"]) => here.find(({ id }) => some.some((member) => member.id === id));
  const spare = here.find(({ id }) => members.some((member) => member.spare === id));
  return among(members.filter(({ host }) => host)) ?? among(members) ?? spare ?? here.at(0) ?? null;
}
