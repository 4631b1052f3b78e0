// The cards that can be queued for a player's next turn.

import { cardArt, cardName } from "./cards.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { VictoryTable } from "./types.js" */

/**
 * @param {VictoryTable} table
 * @param {BoardContext} ctx
 */
export function movesAhead({ state }, ctx) {
  return [...new Set(state.hand)].map((card) => ({
    move: { type: "play", card },
    name: cardName(card, ctx),
    picture: cardArt(card),
  }));
}
