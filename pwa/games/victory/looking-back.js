// What the replay needs to know of Victory.

import { spoken } from "../shared/text.js";
import { cardArt, cardName } from "./cards.js";

/** @import { BoardContext, TableEvent } from "../../types.js" */

/**
 * @param {TableEvent[]} events
 * @param {BoardContext} ctx
 */
export function hands(events, ctx) {
  /** @type {string[][]} */
  let held = [];
  for (const event of events) {
    if (event.type === "cards_dealt") held = structuredClone(event.hands);
    if (event.type === "card_played") held[event.seat].splice(held[event.seat].indexOf(event.card), 1);
  }
  return held.map((hand) => hand.map((card) => [cardArt(card), spoken(cardName(card, ctx))]));
}
