// The strip between the scale and the felt: how the trick stands, or the decision to confirm.

import { h } from "../../lib/dom.js";
import { shortName } from "../shared/seats.js";
import { cardName } from "./cards.js";
import { COLOURS, TRICKS_IN_A_DEAL } from "./rules.js";
import { markerButton } from "./scale.js";
import { shownTrick } from "./trick.js";

/** @import { BoardContext, Move } from "../../types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { State } from "./types.js" */

/**
 * @param {Choice} choice
 * @param {BoardContext} ctx
 * @param {{play: (move: Move) => void, pickColour: (colour: string) => void}} handlers
 */
export function banner(choice, ctx, { play, pickColour }) {
  const { step, move, pawnMove, table } = choice;
  /** @param {string} label */
  const confirm = (label) => {
    const attributes = { type: "button", class: "button gold", "data-key": "confirm", disabled: !move };
    return h("button", { ...attributes, onclick: () => move && play(move) }, label);
  };

  if (step === "place") {
    const unplaced = COLOURS.filter((colour) => !table.state.scale.includes(colour));
    return [
      unplaced.map((colour) => markerButton(colour, choice, ctx, pickColour)),
      confirm(ctx.t("victory.do.place")),
    ];
  }
  if (step === "swap") return [h("p", null, ctx.t("victory.advice.swap")), confirm(ctx.t("victory.do.swap"))];
  if (move && pawnMove) {
    const label = ctx.t(`victory.do.${move.type}`, {
      name: shortName(pawnMove.seat, ctx),
      square: pawnMove.square,
    });
    return [h("p", null, ctx.t(`victory.advice.${move.type}`)), confirm(label)];
  }
  return h("p", { class: "victory-caption" }, caption(table.state, ctx));
}

/**
 * @param {State} state
 * @param {BoardContext} ctx
 */
function caption(state, ctx) {
  const { cards, winner, finished } = shownTrick(state);
  const best = cards.find(({ seat }) => seat === winner);
  if (!best) return ctx.t("victory.caption.first", { goal: state.track.goal });
  const who = { name: shortName(best.seat, ctx), card: cardName(best.card, ctx) };
  if (finished) return ctx.t("victory.caption.won", who);
  const number = TRICKS_IN_A_DEAL - Math.min(...state.hand_sizes);
  return ctx.t("victory.caption.winning", { ...who, number, of: TRICKS_IN_A_DEAL });
}
