// The player's cards, with those that may be played raised.

import { h } from "../../lib/dom.js";
import { cardArt, cardName, colourName } from "./cards.js";
import { faceOf } from "./rules.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @param {Choice} choice
 * @param {BoardContext} ctx
 * @param {(card: string, place: number, click: MouseEvent) => void} onTap
 */
export function handCards(choice, ctx, onTap) {
  const hand = choice.table.state.hand ?? [];
  return hand.map((card, place) => {
    const isLifted = choice.lifted === place;
    const attributes = {
      type: "button",
      class: [isLifted && "is-lifted", isLifted && choice.hint && "is-hinted"],
      "data-key": `${card}-${place - hand.indexOf(card)}`,
      "data-meaning": hand.length,
      "data-card": card,
      "aria-label": cardName(card, ctx),
      "aria-disabled": whyNot(card, choice, ctx) !== null,
      onclick: (/** @type {MouseEvent} */ click) => onTap(card, place, click),
    };
    const again = isLifted && h("span", { class: "victory-again" }, ctx.t("victory.again"));
    return h("button", attributes, cardArt(card), again);
  });
}

/**
 * Why a card cannot be played now, or null if it can.
 *
 * @param {string} card
 * @param {Choice} choice
 * @param {BoardContext} ctx
 */
export function whyNot(card, { table, step }, ctx) {
  if (table.legal_moves.some((move) => move.card === card)) return null;
  if (step !== "play") return ctx.t(`victory.not_now.${step ?? "turn"}`);
  const led = faceOf(table.state.trick[0].card).colour;
  return ctx.t("victory.refusal.must_follow_colour", { colour: colourName(led, ctx) });
}
