// Cards and colour markers.

import { h, svg } from "../../lib/dom.js";
import { picture, use } from "../shared/art.js";
import { faceOf, VICTORY } from "./rules.js";

/** @import { BoardContext } from "../../types.js" */

/** @param {string} card */
export function cardArt(card) {
  const { colour, number } = faceOf(card);
  const suited = card !== VICTORY;
  const emblem = { x: 17, y: 60, width: 74, height: 74 };
  return svg(
    "svg",
    { class: "victory-card", viewBox: "0 0 100 140", "data-colour": colour, "aria-hidden": true },
    svg("rect", { class: "victory-card-stock", width: 100, height: 140, rx: 10 }),
    svg("rect", { class: "victory-card-field", x: 4, y: 4, width: 92, height: 132, rx: 7 }),
    use("victory-rays", { class: "victory-card-rays", x: 5, y: 5, width: 90, height: 130 }),
    svg("text", { class: "victory-card-number", x: 10, y: 38 }, suited ? number : "V"),
    suited && use(`shared-${colour}`, { x: 11, y: 44, width: 19, height: 19 }),
    use(suited ? "victory-wreath" : "victory-emblem", { class: "victory-card-wreath", ...emblem }),
    suited && use(`shared-${colour}`, { x: 36, y: 76, width: 36, height: 36 }),
  );
}

/** @param {string} colour */
export function marker(colour) {
  return h("span", { class: "victory-marker", "data-colour": colour }, picture(`shared-${colour}`));
}

/**
 * @param {string} colour
 * @param {BoardContext} ctx
 */
export function colourName(colour, ctx) {
  return ctx.t(`victory.colour.${colour}`);
}

/**
 * @param {string} card
 * @param {BoardContext} ctx
 */
export function cardName(card, ctx) {
  if (card === VICTORY) return ctx.t("victory.card.victory");
  const { colour, number } = faceOf(card);
  return ctx.t("victory.card", { colour: colourName(colour, ctx), number });
}
