import type { Table } from "../../types.js";

export interface Grab {
  seat: number;
  tile: string;
  ms: number;
}

export interface Round {
  round: number;
  dice: string[];
  target: string;
  winner: number | null;
  grabs: Grab[];
  stolen: { tile: string; seat: number } | null;
}

export interface State {
  round: number;
  phase: "roll" | "grab";
  roller: number;
  dice: string[] | null;
  reveal_at: string | null;
  layout: string[];
  middle: string[];
  won: string[][];
  grabbed: number[];
  last_round: Round | null;
}

export interface Breakdown {
  horses: number[];
  rosettes: number[][];
}

/** This device's grab, which the server keeps secret until the round settles. */
export interface OwnGrab {
  round: number;
  tile: string;
  right: boolean;
  ms: number;
}

export type HorsesTable = Table<State, Breakdown>;
