// What the app keeps on a device: one versioned JSON document in localStorage, shared by all its windows.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { BASE_PATH } from "../api/address";
import type { Game, GuestSeat, Move, NewMove, NewSeat, Problem, SignedIn } from "../api/schema";
import { steady } from "./steady";

// Two servers under one host share the browser's storage, but not their players.
export const STORAGE_KEY = `tableside${BASE_PATH}`;
const FORMAT = 1;
const TABLES_REMEMBERED = 200;

/** A player whose token this device holds. */
export type Identity = Pick<SignedIn, "id" | "name" | "token"> & Partial<Pick<SignedIn, "avatar">>;

export interface Settings {
  /** Null follows the browser, here and in the next two. */
  language: string | null;
  textSize: number | null;
  contrast: boolean | null;
  sound: boolean;
  vibration: boolean;
  controller: boolean;
  oneTouch: boolean;
}

export interface Practice {
  level: NonNullable<NewSeat["bot"]>;
  bots: number;
  speed: "slow" | "normal" | "fast";
}

/** What this device remembers of one table. A game adds its own fields by augmenting this. */
export interface TableNotes {
  /** The last version that was on screen. */
  seen: number;
  /** The commitment as first shown, to hold the revealed seed against. */
  commitment: string | null;
  /** The nonces that the server took from this device before the start, by player id. */
  nonces: Record<string, string>;
  /** Those that were sent, whether or not they arrived in time. */
  offered?: Record<string, string>;
  /** A move was queued here, so my next move may be made while I am not looking. */
  queued?: boolean;
  /** Who has played this game on this phone. */
  localSeats?: GuestSeat[];
  /** Why the last move was not made, until its player has read it. */
  refusal?: Pick<Problem, "status" | "code" | "detail" | "params"> | null;
  /** Whether its talk was muted, when it was last opened here. */
  muted?: boolean;
  nudgedAt?: number;
  /** The finished table that this one is the rematch of. */
  rematchOf?: string;
  /** The seats that have turned down the offer to have their only move played. */
  noAutoPlay?: number[];
  /** Only of a table that was made for practice. */
  practice?: Practice;
}

/** A move that the server has not answered yet. */
export interface KeptMove {
  /** Its idempotency key. */
  key: string;
  table: string;
  game: string;
  player: string;
  seat: number;
  /** The table's version when it was made. */
  after: number;
  madeAt: number;
  body: NewMove & { move: Move };
}

export interface Stored {
  format: number;
  /** `unnamed` marks a player made for a practice game, who has not been asked for a name yet. */
  player: (Identity & { unnamed?: boolean }) | null;
  /** People without a phone who play on this one. */
  guests: (Identity & { adopted?: boolean })[];
  /** The player that hosts tables made on the table screen. */
  screen: Identity | null;
  settings: Settings;
  tables: Record<string, TableNotes>;
  outbox?: KeptMove[];
  push: { id: string; player: string } | null;
  /** Kept until the sign-up is answered, so that a repeat makes no second player. */
  secrets: Record<string, string>;
  /** The player who has been offered a recovery code here. */
  recoveryOffered: string | null;
  /** The server's, as it last listed them. */
  games?: Game[];
  /** When an owner of the server last signed a device in as the player, as far as they have been told here. */
  signInSeen?: string | null;
  /** The players who have been brought here from another of the server's addresses. */
  arrived?: string[];
  /** Until then this browser stays at this address, because its player could not come along to the other. */
  staysUntil?: number;
  /** The tips and lessons that this device has been offered. */
  learnt?: string[];
  /** The choices of the last practice at each game. */
  practice?: Record<string, Practice>;
}

const DEFAULTS: Stored = {
  format: FORMAT,
  player: null,
  guests: [],
  screen: null,
  tables: {},
  push: null,
  secrets: {},
  recoveryOffered: null,
  settings: {
    language: null,
    textSize: null,
    contrast: null,
    sound: true,
    vibration: true,
    controller: false,
    oneTouch: false,
  },
};
const NO_NOTES: TableNotes = { seen: 0, commitment: null, nonces: {} };

/** Whether the browser refused the last write, so that only this page has the document. */
let isUnsaved = false;
const text = signal(savedText());
addEventListener("storage", ({ key }) => (key === STORAGE_KEY || key === null) && latest());

export const stored: ReadonlySignal<Stored> = computed(() => parse(text.value));
export const settings = steady(() => stored.value.settings);

/** Missing fields take their defaults and unknown ones are kept, so that releases can share the document. */
export function parse(document: string | null): Stored {
  let found: Partial<Stored> = {};
  try {
    found = JSON.parse(document ?? "{}") ?? {};
  } catch {
    // What cannot be read is as good as nothing.
  }
  return { ...DEFAULTS, ...found, settings: { ...DEFAULTS.settings, ...found.settings } };
}

/** The document as it is this instant, which is ahead of `stored` just after another window has written. */
export function latest(): Stored {
  if (!isUnsaved) text.value = savedText();
  return stored.peek();
}

export function store(changes: Partial<Stored>): void {
  const changed = JSON.stringify({ ...latest(), ...changes });
  try {
    localStorage.setItem(STORAGE_KEY, changed);
    isUnsaved = false;
  } catch {
    isUnsaved = true;
  }
  text.value = changed;
}

/** Whether what is stored would be gone after a reload. */
export function isStorageBlocked(): boolean {
  store({});
  return isUnsaved;
}

export function storeSettings(changes: Partial<Settings>): void {
  store({ settings: { ...latest().settings, ...changes } });
}

export function tableNotes(tableId: string): TableNotes {
  return stored.value.tables[tableId] ?? NO_NOTES;
}

export function noteTable(tableId: string, changes: Partial<TableNotes>): void {
  const { [tableId]: notes = NO_NOTES, ...others } = latest().tables;
  const recent = Object.fromEntries(Object.entries(others).slice(1 - TABLES_REMEMBERED));
  store({ tables: { ...recent, [tableId]: { ...notes, ...changes } } });
}

function savedText(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}
