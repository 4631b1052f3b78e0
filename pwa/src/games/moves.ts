import type { Move, Table } from "../api/schema.d";
import type { Game } from "./contract";

/** Whether two moves differ only in the order of their fields, or of the items in a list. */
export function sameMove(one: Move | null | undefined, other: Move | null | undefined) {
  return Boolean(one && other && spelling(one) === spelling(other));
}

/** The same text for all the ways to make one move in a position. */
export function moveKey(game: Game, table: Table, move: Move) {
  return spelling(game.essence?.(move, table) ?? move);
}

function spelling(move: object) {
  const fields = Object.entries(move).map(([name, value]) => `${name}=${[value].flat().sort()}`);
  return fields.sort().join(" ");
}
