// How to play, and the score breakdown.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { ruleCards, scoreRows } from "../shared/pages.js";
import { cardArt, marker } from "./cards.js";
import { Choice } from "./choice.js";
import { Course } from "./course.js";
import { winningCard } from "./rules.js";
import { steps } from "./scale.js";
import { TrackView } from "./track.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { VictoryTable } from "./types.js" */

const SHORT_TRACK = { goal: 12, victory_squares: [3, 6], red_squares: [6, 7, 8, 9, 10, 11] };

/** @param {BoardContext} ctx */
export function howTo(ctx) {
  const scale = ["purple", "green"];
  return ruleCards(
    "victory",
    {
      trick: exampleTrick(["purple-7", "purple-9", "yellow-11"], []),
      scale: [
        h("ol", { class: "victory-scale" }, steps(scale, marker)),
        exampleTrick(["purple-9", "green-2"], scale),
      ],
      victory: exampleTrick(["purple-7", "purple-9", "green-11", "victory"], scale),
      finish: new Course(SHORT_TRACK).drawing(),
    },
    ctx,
  );
}

/**
 * @param {VictoryTable} table
 * @param {BoardContext} ctx
 */
export function breakdown(table, ctx) {
  if (!table.result) return h("div");
  const { tricks, deals } = table.result;
  const { pawns, track } = table.state;
  const finish = new TrackView(ctx, () => {});
  finish.update(new Choice(table));
  const rows = scoreRows(table, ctx, (seat) => [
    h("span", null, ctx.t("victory.reached", { square: pawns[seat], goal: track.goal })),
    h("span", null, ctx.t("victory.tricks", { count: tricks[seat] })),
  ]);
  const length = h("p", null, ctx.t("victory.deals", { count: deals }));
  return h(
    "div",
    { class: "tally victory" },
    h("div", { class: "victory-finish" }, finish.element),
    rows,
    length,
  );
}

/**
 * @param {string[]} cards
 * @param {string[]} scale
 */
function exampleTrick(cards, scale) {
  const best = winningCard(
    cards.map((card, seat) => ({ seat, card })),
    scale,
  );
  return cards.map((card) => {
    const crown = card === best.card && picture("shared-crown", { class: "victory-crown" });
    return h("span", { class: "victory-spot" }, cardArt(card), crown);
  });
}
