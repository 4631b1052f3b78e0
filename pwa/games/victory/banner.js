// The strip that asks for a decision other than a card, and confirms it.

import { h } from "../../lib/dom.js";
import { shortName } from "../shared/seats.js";
import { COLOURS } from "./rules.js";
import { markerButton } from "./scale.js";

/** @import { BoardContext, Move } from "../../types.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @param {Choice} choice
 * @param {BoardContext} ctx
 * @param {{play: (move: Move) => void, pickColour: (colour: string) => void}} handlers
 */
export function banner(choice, ctx, { play, pickColour }) {
  const { step, move, pawnMove, table } = choice;
  /** @param {string} label */
  const confirm = (label) => {
    const attributes = { type: "button", class: "button gold", "data-key": "confirm", "data-meaning": step };
    return h("button", { ...attributes, disabled: !move, onclick: () => move && play(move) }, label);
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
  return null;
}
