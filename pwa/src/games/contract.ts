// All that the shell and a game know of each other. A game is handed an element and plain functions,
// so it may draw with any library or none.

import type { VNode } from "preact";
import type { Move, NewOptions, ReviewedRound, Table, Event as TableEvent } from "../api/schema.d";
import type { Cue } from "./sounds";

/** What is known of a game before it is opened: the default export of its about/index.ts, or what the server lists. */
export interface About {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  age?: number;
  /** What the server lists as its `can`. The app offers nothing else. In a `race`, everybody acts at once. */
  can: Ability[];
  practiceBots: number;
  /** `turns` is from the fewest players to the most, by scripts/lengths.py. `secondsATurn` is a guess. */
  length?: { turns: number[]; secondsATurn: number };
  /** The type of event that a replay jumps by. */
  milestone?: TableEvent["type"];
  /** A new table's switches. Each has the messages `<id>.variant.<name>` and its `.note`. */
  variants?: Record<string, Variant>;
  /** The game's own options in words. By default, the names of the variants that are on. */
  optionsInWords?(options: NewOptions, t: Context["t"]): string[];
  /** The device's switches that only this game reads. */
  settings?: "oneTouch"[];
  /** Of an installed game. The others have the message `<id>.tagline`. */
  tagline?: string;
  /** The files in an installed game's package. */
  assets?: string[];
}

export type Ability = "hints" | "handicaps" | "takebacks" | "race" | "review" | "lesson";

export interface Variant {
  options: NewOptions;
  inPractice?: boolean;
  turns?: number[];
}

/**
 * A side is one player's part of a screen that several play on at once. A controller has only its player's hand and
 * choices, a screen has nobody's, and a replay takes no moves.
 */
export type Mode = "player" | "side" | "controller" | "screen" | "replay";
export type Params = Record<string, string | number>;
/** An element, or what Preact makes one of. */
export type Drawing = Node | VNode;

/** All that a game may ask of the shell. */
export interface Context {
  mode: Mode;
  t(key: string, params?: Params): string;
  seatName(seat: number): string;
  /** A CSS colour, which its player keeps from table to table. */
  seatColour(seat: number): string;
  /** Whether the seat's player has the table open. Null for a bot, and where it is not known. */
  presence(seat: number): "here" | "away" | null;
  /** Sends a move, and says whether it was accepted. The shell shows a refusal. */
  play(move: Move, how?: Sending): Promise<boolean>;
  /** The server's clock, in milliseconds since the epoch. */
  serverNow(): number;
  /** Shows a short message, which screen readers also speak. */
  say(text: string): void;
  cue(name: Cue): void;
  /** A lesson does its own explaining, so the board gives no tips. */
  teaching: boolean;
}

export interface Sending {
  /** Others move at the same time, so the move holds although the table has changed since it was drawn. */
  racing?: boolean;
  /** It starts a clock on what it reveals, so it is sent only while its player is looking at the board. */
  watched?: boolean;
}

export interface Hint {
  move: Move;
  reason?: string;
}

/** `T` is the table as the game narrows it. */
export interface MountedBoard<T = Table> {
  /**
   * `events` are those since the last update: none at the first, or when a replay is scrubbed. A board
   * that needs time to show them returns a promise, and the next update waits a little for it.
   */
  update(table: T, events: TableEvent[]): void | Promise<void>;
  /** The hint stays until it is used, dismissed or replaced by a choice. Null takes it away. */
  showHint?(hint: Hint | null): void;
  destroy(): void;
}

/** The default export of a game's index.ts, or of an installed game's board.js. The shell offers only what is there. */
export interface Game<T = Table> {
  mount(root: HTMLElement, ctx: Context): MountedBoard<T>;

  /**
   * For a live race in which no seat is told a secret: the table as this seat is told it, made from any view of it.
   * With this, the people on one device play at once, each on a side of its screen.
   */
  forSeat?(table: T, seat: number): T;
  /** Whether the viewer is being timed, so that nothing may be shown before the table as it is now. */
  isTimed?(table: T): boolean;

  /** A line for the log, or null if the event needs none. */
  describe?(event: TableEvent, ctx: Context): string | null;
  /** What the table is waiting for. */
  prompt?(table: T, ctx: Context): string;
  /** Puts the colours, cards and seats among a refusal's or a hint's params into words. */
  words?(params: Params, ctx: Context): Params;
  /** What the listed keys say. A game without hands has no `hand`. */
  speak?(table: T, ctx: Context): { hand?: string; board: string; scores: string };

  howTo?(ctx: Context): Drawing;
  /** Where a finished game's scores came from. */
  breakdown?(table: T, ctx: Context): Drawing;
  /** Does the sum of a game with the real box. It calls `report` with each seat's score, whenever one changes. */
  calculator?(players: number, report: (scores: number[]) => void, ctx: Context): Drawing;
  /** The moves that a waiting player may queue for their next turn. */
  movesAhead?(table: T, ctx: Context): { move: Move; name: string; picture: Drawing }[];

  /** What is left of a move once the ways to make the same one are ignored. By default, all of it. */
  essence?(move: Move, table: T): object;
  /** Each seat's hand after some unmasked events. */
  hands?(events: TableEvent[], ctx: Context): Drawing[];
  /** One seat's times in a race. */
  roundTimes?(rounds: ReviewedRound[], seat: number, ctx: Context): Drawing;
}
