import type { Move } from "../types.js";

export interface Decision {
  version: number;
  seat: number;
  move: Move;
  best: Move;
  loss: number;
  reason: { code: string; params: Record<string, unknown>; text: string };
}

export interface Chances {
  version: number;
  by_seat: number[];
}

export interface ReviewedRound {
  round: number;
  target: string;
  winner: number | null;
  grabs: { seat: number; tile: string; ms: number; reaction_ms: number }[];
}

/** A race has `rounds`, and the other games have `decisions` and `chances`. */
export interface Review {
  decisions?: Decision[];
  chances?: Chances[];
  rounds?: ReviewedRound[];
}

declare module "../types.js" {
  interface GameModule {
    /** What is left of a move once the ways to make the same one are ignored. By default, all of it. */
    essence?(move: Move, table: Table<any, any, any>): Move;
    /** Pictures of each seat's hand after some unmasked events. */
    hands?(events: TableEvent[], ctx: BoardContext): Child[];
    /** One seat's times in a race. */
    roundTimes?(rounds: ReviewedRound[], seat: number, ctx: BoardContext): HTMLElement;
  }
}
