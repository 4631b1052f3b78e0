// The moment at which each rule first matters to a player.

import { faceOf, VICTORY } from "./rules.js";

/** @import { Choice } from "./choice.js" */

/** @param {Choice} choice */
export function tipsAt({ step, table }) {
  if (step === "place") return { "victory.tip.place": true };
  if (step === "swap") return { "victory.tip.swap": true };
  if (step !== "play") return {};

  const { trick, scale, pawns, track, hand } = table.state;
  const colours = (hand ?? []).map((card) => faceOf(card).colour);
  const led = trick.length > 0 ? faceOf(trick[0].card).colour : null;
  const isAsked = led !== null && led !== VICTORY;
  const square = pawns[table.you ?? 0];
  return {
    "victory.tip.lead": led === null,
    "victory.tip.follow": isAsked && colours.includes(led),
    "victory.tip.discard": isAsked && !colours.includes(led),
    "victory.tip.scale": scale.length > 0,
    "victory.tip.victory": colours.includes(VICTORY),
    "victory.tip.jump": pawns.includes(square + 1),
    "victory.tip.red": track.red_squares.includes(square),
  };
}
