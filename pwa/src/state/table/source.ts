// Where a table is refereed. Its screens ask nothing of it but this, so they do not care whether that is a server.

import type { Hint, Item, Move, NewMove, Record, Review, ReviewProgress, Table } from "../../api/schema";
import type { Delivery } from "../outbox";
import type { Identity } from "../storage";

export interface Following {
  /** Null watches as a spectator, who is never sent a secret. */
  as: Identity | null;
  /** The version up to which the events are known. */
  after: number;
  onScreen: boolean;
  signal: AbortSignal;
}

export interface MadeMove {
  game: string;
  player: string;
  seat: number;
  /** The version that its player saw. */
  after: number;
  body: NewMove & { move: Move };
}

export interface TableSource {
  readonly id: string;
  /** Whether other devices can come to it, to watch or to take over a seat. */
  readonly isOnServer: boolean;

  /**
   * Gives things as they stand, and then each change, until it is aborted or refused.
   * An installed game's come with words, in `wantedLanguage`. With `reset`, all that came before is void.
   */
  follow(how: Following, receive: (items: Item[], batch: { reset: boolean }) => void): Promise<never>;
  /** The table as it was last followed here, while it cannot be reached. It may read signals. */
  lastSeen(): Table | null;
  view(as: Identity | null): Promise<Table>;
  at(version: number, as?: Identity | null): Promise<Table>;
  /** A finished game as one seat saw it then. */
  seenFrom(version: number, seat: number): Promise<Table>;

  /** A watched move is given up rather than made while its player looks away. */
  move(move: MadeMove, watched: boolean): Delivery;
  /** The latest move that was made here, perhaps on an earlier visit. */
  latestMove(): Delivery | undefined;
  hint(as: Identity): Promise<Hint>;

  askTakeback(as: Identity): Promise<Table>;
  agreeToTakeback(as: Identity): Promise<Table>;
  /** Refuses it, or withdraws it. */
  dropTakeback(as: Identity): Promise<unknown>;
  resign(as: Identity): Promise<Table>;
  /** A bot stands in. For one's own seat, that is leaving. */
  vacate(seat: number, as: Identity): Promise<unknown>;
  returnTo(seat: number, as: Identity): Promise<Table>;
  setAutoPlay(seat: number, on: boolean, as: Identity): Promise<Table>;

  /** @returns the new table */
  rematch(as: Identity): Promise<Table>;
  review(as?: Identity | null): Promise<Review | ReviewProgress>;
  record(): Promise<Record>;
}
