import type { Move, Table, TableEvent } from "../types.js";

/** The part of a table that the rules decide, and the events that have just led to it. */
export interface Frame {
  table: Pick<Table, "status" | "to_act" | "legal_moves" | "state" | "result">;
  events: TableEvent[];
}

export interface Answer {
  move: Move;
  frames: Frame[];
}

/** One entry of a game's lesson.json. Its messages are `<game>.lesson.<name>` and, if it has one, `.why`. */
export interface Step {
  name: string;
  start: Frame;
  answers: Answer[];
}
