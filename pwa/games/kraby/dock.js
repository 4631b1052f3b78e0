// The player's own corner: the hand, and the buttons that finish a step.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { signed, spoken } from "../shared/text.js";
import { slideAdvice } from "./advice.js";
import { creature, figure, pointsBadge, tile } from "./pieces.js";
import { claimOutlook, HOLDS, POINTS_BY_SIZE } from "./rules.js";

/** @import { BoardContext, Move } from "../../types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @param {Turn} turn
 * @param {BoardContext} ctx
 * @param {(place: number, click: MouseEvent) => void} onChoose
 */
export function hand(turn, ctx, onChoose) {
  const { hand: colours, bag } = turn.table.state;
  const tiles = colours?.map((colour, place) => {
    const attributes = {
      type: "button",
      "data-key": `tile-${place}`,
      "data-colour": colour,
      "aria-label": creature(colour, ctx),
      "aria-pressed": turn.choice.tile === place,
      "aria-disabled": turn.step !== "slide",
      onclick: (/** @type {MouseEvent} */ click) => onChoose(place, click),
    };
    return h("button", attributes, tile(colour));
  });
  return [
    tiles && h("div", { class: "kraby-hand", role: "group", "aria-label": ctx.t("kraby.hand") }, tiles),
    h(
      "p",
      { class: "kraby-bag" },
      picture("kraby-bag"),
      h("span", { "aria-hidden": true }, bag),
      spoken(ctx.t("kraby.bag", { count: bag })),
    ),
  ];
}

/**
 * @param {Turn} turn
 * @param {BoardContext} ctx
 * @param {{play: (move: Move) => void, chooseHold: (hold: number) => void}} handlers
 */
export function actions(turn, ctx, { play, chooseHold }) {
  const { move, preview } = turn;
  /**
   * @param {string} key
   * @param {Move | null} sent
   * @param {string} [look]
   */
  const button = (key, sent, look) => {
    const attributes = { type: "button", class: ["button", look], "data-key": key, disabled: !sent };
    return h("button", { ...attributes, onclick: () => sent && play(sent) }, ctx.t(`kraby.do.${key}`));
  };

  if (turn.step === "claim") {
    const holds = HOLDS.map((hold) => holdButton(turn, hold, ctx, chooseHold));
    return [holds, button("claim", move, "primary"), button("pass", { type: "pass" })];
  }
  if (!turn.step) return pointsTable(ctx);
  if (!move || !preview) return h("p", null, slideAdvice(turn, ctx));

  const values = `${signed(preview.before)} → ${signed(preview.after)}`;
  const change = h("span", { class: "kraby-change", "aria-hidden": true }, figure(preview.colour), values);
  const outlook = claimOutlook(turn.table.state, turn.table.you ?? 0);
  if (outlook === "impossible") return [change, button("slide", move, "primary")];
  const slideOnly = outlook !== "last-chance" && button("slide-only", { ...move, end_turn: true });
  return [change, button("slide-claim", move, "primary"), slideOnly];
}

/**
 * What a group of each size is worth, in pictures.
 *
 * @param {BoardContext} ctx
 */
function pointsTable(ctx) {
  const sizes = POINTS_BY_SIZE.slice(1).map((points, index) => {
    const tiles = Array.from({ length: index + 1 }, () => h("i"));
    return h("span", { class: "kraby-size" }, h("span", null, tiles), pointsBadge(points));
  });
  return h("div", { class: "kraby-sizes", role: "img", "aria-label": ctx.t("kraby.advice.points") }, sizes);
}

/**
 * @param {Turn} turn
 * @param {number} hold
 * @param {BoardContext} ctx
 * @param {(hold: number) => void} onChoose
 */
function holdButton(turn, hold, ctx, onChoose) {
  const attributes = {
    type: "button",
    class: "button kraby-hold-choice",
    "data-key": `hold-${hold}`,
    "aria-label": ctx.t("kraby.hold", { hold }),
    "aria-pressed": turn.choice.hold === hold,
    "aria-disabled": turn.faultOf({ colour: turn.choice.figure, hold }) !== null,
    onclick: () => onChoose(hold),
  };
  return h("button", attributes, `×${hold}`);
}
