import type { Table } from "../../types.js";

export interface Track {
  goal: number;
  victory_squares: number[];
  red_squares: number[];
}

export interface PlayedCard {
  seat: number;
  card: string;
}

export interface State {
  track: Track;
  pawns: number[];
  /** Weakest first. */
  scale: string[];
  dealer: number;
  phase: "play" | "advance" | "scale";
  hand: string[] | null;
  hand_sizes: number[];
  trick: PlayedCard[];
  last_trick: { cards: PlayedCard[]; winner: number } | null;
}

export interface Breakdown {
  tricks: number[];
  deals: number;
}

export type VictoryTable = Table<State, Breakdown>;
