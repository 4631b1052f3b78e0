// Taking a player's moves: which ones to offer, and one at a time.

/** @import { BoardContext, Move, Table } from "../../types.js" */

/**
 * The table as this screen may use it. A table screen shows nobody's hand, and a replay takes no moves.
 *
 * @template {Table<any, any, any>} GameTable
 * @param {GameTable} table
 * @param {BoardContext} ctx
 * @returns {GameTable}
 */
export function forMode(table, ctx) {
  if (ctx.mode === "screen")
    return { ...table, you: null, legal_moves: [], state: { ...table.state, hand: null } };
  if (ctx.mode === "replay") return { ...table, legal_moves: [] };
  return table;
}

/**
 * Like `ctx.play`, but the board is deaf until the move is answered.
 *
 * @param {HTMLElement} board
 * @param {BoardContext} ctx
 * @returns {(move: Move) => Promise<void>}
 */
export function playFrom(board, ctx) {
  board.addEventListener(
    "click",
    (event) => {
      if (board.hasAttribute("data-busy")) event.stopPropagation();
    },
    { capture: true },
  );
  return async (move) => {
    board.toggleAttribute("data-busy", true);
    ctx.cue("tap");
    await ctx.play(move).finally(() => board.toggleAttribute("data-busy", false));
  };
}
