// The scale: six steps that rise from the weakest colour to the strongest.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { spoken } from "../shared/text.js";
import { colourName, marker } from "./cards.js";
import { COLOURS } from "./rules.js";

/** @import { BoardContext, Child } from "../../types.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @param {string[]} scale
 * @param {(colour: string) => Child} draw
 */
export function steps(scale, draw) {
  return COLOURS.map((_, index) => {
    const colour = scale[index];
    const kinds = [!colour && "is-empty", index === scale.length && "is-next"];
    return h(
      "li",
      { class: ["victory-step", ...kinds], style: { "--step": index }, "aria-hidden": colour ? null : true },
      h(
        "span",
        { class: "victory-socket" },
        colour && draw(colour),
        index === scale.length - 1 && picture("shared-crown", { class: "victory-crown" }),
      ),
      h("span", { class: "victory-plinth" }),
    );
  });
}

/**
 * The steps as the player's choice would leave them. For a swap, the markers are buttons.
 *
 * @param {Choice} choice
 * @param {BoardContext} ctx
 * @param {(colour: string) => void} onPick
 */
export function previewedSteps(choice, ctx, onPick) {
  return steps(choice.scale, (colour) =>
    choice.step === "swap"
      ? markerButton(colour, choice, ctx, onPick)
      : [marker(colour), spoken(colourName(colour, ctx))],
  );
}

/**
 * @param {string} colour
 * @param {Choice} choice
 * @param {BoardContext} ctx
 * @param {(colour: string) => void} onPick
 */
export function markerButton(colour, choice, ctx, onPick) {
  const attributes = {
    type: "button",
    class: "victory-pick",
    "data-key": `colour-${colour}`,
    "aria-label": colourName(colour, ctx),
    "aria-pressed": choice.colours.includes(colour),
    onclick: () => onPick(colour),
  };
  return h("button", attributes, marker(colour));
}

/**
 * Moves each marker from the step that it stood on, and drops a new one in from above.
 *
 * @param {HTMLElement} element the scale, already drawn as `after`
 * @param {string[]} before
 * @param {string[]} after
 */
export function animateScale(element, before, after) {
  const stepWidth = element.clientWidth / COLOURS.length;
  for (const [index, colour] of after.entries()) {
    const was = before.indexOf(colour);
    if (was === index) continue;
    const start =
      was < 0 ? { translate: "0 -120%", scale: 2 } : { translate: `${(was - index) * stepWidth}px 0` };
    const moved = element.querySelector(`[data-colour="${colour}"]`);
    moved?.animate([start, { translate: "0 0", scale: 1 }], { duration: 500, easing: "ease-in-out" });
  }
}

/**
 * The scale over a line that says what it is, and which way it runs.
 *
 * @param {HTMLElement} scale
 * @param {BoardContext} ctx
 */
export function labelled(scale, ctx) {
  const legend = h(
    "p",
    { class: "victory-legend", "aria-hidden": true },
    h("span", null, ctx.t("victory.scale.weaker")),
    h("strong", null, ctx.t("victory.scale.title")),
    h("span", null, ctx.t("victory.scale.stronger")),
  );
  return h("div", { class: "victory-ladder" }, scale, legend);
}
