import type { Table } from "../../types.js";

/** Rows of null, "island" or a colour. */
export type Grid = (string | null)[][];
export type Cell = [row: number, column: number];
export type Side = "top" | "bottom" | "left" | "right";

export interface Route {
  side: Side;
  line: number;
}

export interface Landing extends Route {
  cell: Cell;
  /** The empty cells that the tile crosses, from the edge to where it stops. */
  path: Cell[];
}

export interface Group {
  colour: string;
  cells: Cell[];
  points: number;
}

export interface State {
  size: number;
  board: Grid;
  phase: "slide" | "claim";
  hand: string[] | null;
  hand_sizes: number[];
  bag: number;
  holds: (string | null)[][];
  claims_each: number;
  figures: Record<string, number>;
  values: Record<string, number>;
  last_slide: (Route & { seat: number; cell: Cell }) | null;
}

export interface Breakdown {
  values: Record<string, number>;
  groups: Group[];
  holds: { hold: number; colour: string; value: number; points: number }[][];
}

/** What the player has chosen on this screen and not yet confirmed. */
export interface Choice {
  /** A place in the hand. */
  tile?: number;
  landing?: Landing;
  figure?: string;
  hold?: number;
}

export interface Preview {
  colour: string;
  before: number;
  after: number;
}

export type KrabyTable = Table<State, Breakdown>;
