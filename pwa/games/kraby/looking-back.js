// What the review and the replay need to know of Kraby.

import { spoken } from "../shared/text.js";
import { creature, tile } from "./pieces.js";
import { landingOf } from "./rules.js";

/** @import { BoardContext, Move, TableEvent } from "../../types.js" */
/** @import { KrabyTable } from "./types.js" */

/**
 * Slides from different sides are the same move if they leave the same tile in the same cell.
 *
 * @param {Move} move
 * @param {KrabyTable} table
 */
export function essence(move, { state }) {
  if (move.type !== "slide") return move;
  const landing = landingOf(state.board, { side: move.side, line: move.line });
  return { type: "slide", colour: move.colour, cell: landing?.cell.join() };
}

/**
 * @param {TableEvent[]} events
 * @param {BoardContext} ctx
 */
export function hands(events, ctx) {
  /** @type {string[][]} */
  const held = [];
  for (const { type, seat, tiles, colour } of events) {
    if (type === "tiles_drawn") held[seat] = [...(held[seat] ?? []), ...tiles].sort();
    if (type === "tile_slid") held[seat].splice(held[seat].indexOf(colour), 1);
  }
  return held.map((hand) => hand.map((colour) => [tile(colour), spoken(creature(colour, ctx))]));
}
