// For tests: a table whose source is played by hand.

import { signal } from "@preact/signals";
import { onTestFinished } from "vitest";
import type { Event, Item, Seat, Table } from "../../api/schema";
import { type Identity, store } from "../storage";
import { openTable } from "./open-table";
import type { Following, TableSource } from "./source";

export const [ala, bo, olle] = ["Ala", "Bo", "Olle"].map(
  (name): Identity => ({ id: name.toLowerCase(), name, token: `${name}'s` }),
);

export function played(seat: number, more: object = {}): Partial<Event> {
  return { type: "card_played", seat, by: "player", ...more };
}

/** Lets all that is not waiting for a timer happen. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await Promise.resolve();
}

/** Ala, Bo and Olle sit in that order, and each holds one card, which has their name. */
export class Stage {
  log = [{ type: "game_started", version: 1, at: new Date().toJSON() }] as Event[];
  now: Partial<Table> = {};
  readonly kept = signal<Table | null>(null);
  isDown = false;

  #following?: [Following, Parameters<TableSource["follow"]>[1]];

  /** @param here the owner of the phone, and then its guests */
  constructor(here: Identity[], now: Partial<Table> = {}) {
    store({ player: here[0], guests: here.slice(1), tables: {} });
    this.now = now;
  }

  open(own: Partial<TableSource> = {}) {
    const page = new AbortController();
    onTestFinished(() => page.abort());
    const source: Partial<TableSource> = {
      id: "table",
      follow: (how, receive) => {
        this.#following = [how, receive];
        queueMicrotask(() => this.tell());
        return new Promise(() => {});
      },
      lastSeen: () => this.kept.value,
      view: async (as) => this.view(as),
      at: async (version, as) => ({ ...this.view(as ?? null), version }),
      latestMove: () => undefined,
      ...own,
    };
    return openTable(source as TableSource, { onScreen: false, signal: page.signal });
  }

  happen(now: Partial<Table>, ...events: Partial<Event>[]): Promise<void> {
    for (const event of events) {
      this.log.push({ at: new Date().toJSON(), ...event, version: this.log.length + 1 } as Event);
    }
    this.now = { ...this.now, ...now };
    this.tell();
    return settle();
  }

  /** Sends the table with all its events, so it repeats what has come before. */
  tell({ reset = false } = {}): void {
    if (!this.#following || this.isDown) return;
    const [{ as }, receive] = this.#following;
    const item: Item = { type: "table", table: this.view(as), events: [...this.log] };
    receive([item], { reset });
  }

  view(as: Identity | null): Table {
    const seats = [ala, bo, olle].map(
      ({ id, name }, seat) => ({ seat, name, player: id, bot: null }) as Seat,
    );
    const you = seats.find(({ player }) => player === as?.id)?.seat ?? null;
    const to_act = this.now.to_act ?? [0];
    return {
      id: "table",
      game: "victory",
      status: "playing",
      options: { pace: "live" },
      version: this.log.length,
      seats,
      guests: [],
      you,
      host_seat: 0,
      you_host: you === 0,
      to_act,
      takeback: null,
      legal_moves: you !== null && to_act.includes(you) ? [{ type: "play", card: "victory" }] : [],
      state: { hand: [as?.name] },
      ...this.now,
    } as Table;
  }
}
