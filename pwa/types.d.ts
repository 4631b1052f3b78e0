// The API's answers as the app reads them, and the contract between the shell and a game's folder.

import type { Invitation } from "./rivals/types.js";
import type { Message } from "./talk/types.js";

export type GameId = string;
export type Language = "en" | "pl" | "es" | "sv";
export type BotLevel = "easy" | "medium" | "hard";
export type Pace = "live" | "async";
export type Status = "lobby" | "playing" | "scoring" | "finished" | "abandoned";

export type Avatar =
  | "bear"
  | "cat"
  | "dog"
  | "fox"
  | "frog"
  | "lion"
  | "mouse"
  | "owl"
  | "panda"
  | "penguin"
  | "rabbit"
  | "turtle";

export interface Seat {
  seat: number;
  name: string;
  /** The player's id, for viewers who sit at the table. */
  player: string | null;
  avatar: Avatar | null;
  bot: BotLevel | null;
  /** A room's bot keeps this, and so its name and face, at every table. */
  bot_number?: number | null;
  stand_in: boolean;
  /** Its player has left the table. */
  left: boolean;
  /** Once finished: a stand-in made most of its moves, so it is no win for its player. */
  mostly_bot: boolean;
  resigned: boolean;
  /** An outside program plays it. */
  program: boolean;
  /** The end of its player's holiday. */
  away_until: string | null;
  deleted: boolean;
  auto_play: boolean;
}

/** The seat of one of the viewer's guests. */
export interface GuestSeat {
  seat: number;
  player: string;
}

export interface Options {
  pace: Pace;
  turn_seconds: number | null;
  bot_delay_ms: number;
  bot_think_ms: number;
  hints: boolean;
  takebacks?: boolean;
  start_when_answered?: boolean;
  track?: { goal: number; victory_squares: number[] };
}

export interface Move {
  type: string;
  [field: string]: any;
}

export interface TableEvent {
  version: number;
  type: string;
  at: string;
  by?: "player" | "bot" | "deadline" | "auto";
  [field: string]: any;
}

export interface Result {
  winners: number[];
  scores: number[];
}

/** A game narrows `State`, its `Breakdown` and its moves; the shell treats them as opaque. */
export interface Table<State = any, Breakdown = any, GameMove = Move> {
  id: string;
  code: string | null;
  join_url: string;
  local_only: boolean;
  game: GameId;
  status: Status;
  version: number;
  options: Options;
  commitment: string;
  seats: Seat[];
  you: number | null;
  you_host: boolean;
  you_former_seat: number | null;
  guests: GuestSeat[];
  host_seat: number | null;
  host_away: boolean;
  plan: { first_seat: number | null; handicaps_ms: number[] | null } | null;
  handicaps_ms: number[] | null;
  room_id: string | null;
  rematch_id: string | null;
  takeback: { seat: number; waiting_for: number[] } | null;
  you_may_take_back: boolean;
  to_act: number[];
  legal_moves: GameMove[];
  deadline: string | null;
  waiting_since: string | null;
  /** Null in the lobby, where no board is mounted. */
  state: State;
  result: (Result & Breakdown) | null;
  /** By seat, once finished: 1 is first, and level seats share a place. */
  places: number[] | null;
  ended_by: "play" | "resignation" | null;
}

export interface TableSummary {
  id: string;
  game: GameId;
  status: Status;
  pace: Pace;
  version: number;
  your_turn: boolean;
  to_act: number[];
  you: number | null;
  won: boolean | null;
  deadline: string | null;
  code: string | null;
  seats: Seat[];
  guests: GuestSeat[];
  places: number[] | null;
  scores: number[] | null;
  ended_at: string | null;
}

/** The seats whose players have the table open, and whether a table screen does. */
export interface Presence {
  seats: number[];
  screen?: boolean;
  /** The ids of screens that can be taken along into a room. */
  screens?: string[];
}

/** One piece of news on a feed. Only a table's own feed has `events`. */
export type FeedItem =
  | { type: "table"; table: Table; events?: TableEvent[] }
  | ({ type: "presence" } & Presence)
  | { type: "message"; message: Message }
  | { type: "invited"; invitations: Invitation[] }
  | { type: "invitation"; invitation: Invitation }
  | { type: "inbox"; invitations: string[]; unread: Record<string, number> }
  | { type: "room"; room: import("./rooms/types.js").Room }
  | { type: "removed"; table_id: string };

export interface MyTables {
  tables: TableSummary[];
  next: string | null;
}

export interface Player {
  id: string;
  name: string;
  token: string;
  avatar?: Avatar | null;
}

export interface Me {
  id: string;
  name: string;
  avatar: Avatar | null;
  has_recovery_code: boolean;
  away_until: string | null;
  holiday_days_left: number;
}

export type Params = Record<string, string | number>;
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>>;
export type Messages = Record<string, string | Plural>;

export type Child = Node | string | number | null | undefined | false | Child[];
export type Attributes = Record<string, unknown>;

export type Mode = "player" | "controller" | "screen" | "replay";
export type Cue = keyof typeof import("./src/games/sounds").SOUNDS;

export interface BoardContext {
  mode: Mode;
  t(key: string, params?: Params): string;
  seatName(seat: number): string;
  /** Sends a move. Ignored while another is in flight; a refusal is shown. True if accepted. */
  play(move: Move): Promise<boolean>;
  /** The server's clock, in milliseconds since the epoch. */
  serverNow(): number;
  /** Shows a toast, which screen readers also speak. */
  say(text: string): void;
  cue(name: Cue): void;
  /** A dot that shows whether the seat's player has the table open. It keeps itself up to date. */
  presence(seat: number): HTMLElement;
  reducedMotion: boolean;
  /** A lesson does its own explaining, so the board gives no tips. */
  teaching?: boolean;
}

export interface Board {
  /** `events` are those since the last update: none on the first paint or when scrubbing. */
  update(table: Table<any, any, any>, events: TableEvent[]): void | Promise<void>;
  /** The reason stays until the hint is used, dismissed or replaced by a choice. Null takes both away. */
  showHint(move: any, reason?: string): void;
  destroy(): void;
}

export interface GameModule {
  mount(root: HTMLElement, ctx: BoardContext): Board;
  describe(event: TableEvent, ctx: BoardContext): string | null;
  prompt(table: Table<any, any, any>, ctx: BoardContext): string;
  howTo(ctx: BoardContext): HTMLElement;
  breakdown(table: Table<any, any, any>, ctx: BoardContext): HTMLElement;
  /** Puts the colours, cards and seats among a refusal's or a hint's params into words. */
  words(params: any, ctx: BoardContext): Params;
  /** The moves that a waiting player may queue for their next turn. */
  movesAhead?(table: Table<any, any, any>, ctx: BoardContext): { move: Move; name: string; picture: Node }[];
}

export interface Settings {
  /** Null follows the browser. */
  language: Language | null;
  sound: boolean;
  vibration: boolean;
  controller: boolean;
  oneTouch: boolean;
}

/** What this device remembers of one table. */
export interface TableNotes {
  /** A move was queued here, so my next move may be made while I am not looking. */
  queued?: boolean;
  /** The last version that was on screen. */
  seen: number;
  /** The commitment as first shown, to hold the revealed seed against. */
  commitment: string | null;
  /** The nonces that the server took from this device before the start, by player id. */
  nonces: Record<string, string>;
  /** Those that were sent, whether or not they arrived in time. */
  offered?: Record<string, string>;
  /** Who has played this game on this phone. */
  localSeats?: GuestSeat[];
  /** Why the last move was not made, until its player has read it. */
  refusal?: Refusal | null;
  /** Whether its talk was muted, when it was last opened here. */
  muted?: boolean;
  nudgedAt?: number;
  /** The seats that have turned down the offer to have their only move played. */
  noAutoPlay?: number[];
}

export interface Refusal {
  status: number;
  code: string;
  detail: string;
  params: Record<string, unknown>;
}

/** A move that the server has not answered yet. */
export interface KeptMove {
  /** Its idempotency key. */
  key: string;
  table: string;
  game: GameId;
  player: string;
  seat: number;
  /** The table's version when it was made. */
  after: number;
  madeAt: number;
  body: { move: Move; version?: number };
}

export interface Stored {
  /** The tips and lessons that this device has been offered. */
  learnt?: string[];
  format: number;
  /** `unnamed` marks a player made for a practice game, who has not been asked for a name yet. */
  player: (Player & { unnamed?: boolean }) | null;
  /** People without a phone who play on this one. */
  guests: (Player & { adopted?: boolean })[];
  /** The player that hosts tables made on the table screen. */
  screen: Player | null;
  settings: Settings;
  tables: Record<string, TableNotes>;
  outbox?: KeptMove[];
  push: { id: string; player: string } | null;
  /** Kept until the sign-up is answered, so that a repeat makes no second player. */
  secrets?: Record<string, string>;
  /** The player who has been offered a recovery code here. */
  recoveryOffered?: string | null;
}

/** What the router gives a page. `signal` aborts when the page is left. */
export interface Visit {
  root: HTMLElement;
  path: string;
  argument: string;
  signal: AbortSignal;
}

/** One stage of a table on screen: its lobby, its play or its result. */
export interface Stage {
  update(table: Table, events: TableEvent[]): void | Promise<void>;
}
