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
  seat: number;
  round: number;
  tile: string;
  right: boolean;
  /** As this device measured it. */
  ms: number;
  handicap: number;
}

declare module "../../types.js" {
  interface TableNotes {
    /** The latest grab at a table by turns, which is left and come back to. */
    grab?: OwnGrab;
  }
}

export type HorsesTable = Table<State, Breakdown>;
