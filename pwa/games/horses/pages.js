// How to play, and the score breakdown.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { ranking, ruleCards, scoreRows } from "../shared/pages.js";
import { dieFace } from "./dice.js";
import { rosetteNumber, tileArt } from "./tiles.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { HorsesTable } from "./types.js" */

/** @param {BoardContext} ctx */
export function howTo(ctx) {
  const gone = h("span", { class: "horses-place is-taken" }, picture("horses-shoe"));
  return ruleCards(
    "horses",
    {
      grab: [dieFace("yellow"), dieFace("blue"), sign("➜"), placed("blue-yellow", "is-right")],
      once: [
        dieFace("purple"),
        dieFace("purple"),
        placed("purple-red", "is-wrong"),
        placed("purple", "is-right"),
      ],
      rosette: [gone, sign("➜"), placed("rosette-3", "is-right"), sign("+"), placed("blue-green")],
      end: [placed("green-orange"), placed("red-yellow"), placed("rosette-5")],
    },
    ctx,
  );
}

/**
 * @param {HorsesTable} table
 * @param {BoardContext} ctx
 */
export function breakdown(table, ctx) {
  const rows = scoreRows(table, ctx, (seat) => {
    const tiles = table.state.won[seat];
    const rosettes = tiles.filter(rosetteNumber).sort();
    const horses = tiles.filter((tile) => !rosettes.includes(tile));
    return [
      h("span", null, ctx.t("horses.horses", { count: horses.length })),
      h("span", null, ctx.t("horses.rosettes", { count: rosettes.length })),
      h("span", { class: "horses-won" }, [...rosettes, ...horses].map(tileArt)),
    ];
  });
  const order = ranking(table);
  const tieBreaks = order.slice(1).map(({ seat }, index) => tieBreak(table, order[index].seat, seat, ctx));
  return h("div", { class: "tally horses" }, rows, tieBreaks);
}

/**
 * Why one seat is placed above the next, if they have as many tiles and the rosettes decided it.
 *
 * @param {HorsesTable} table
 * @param {number} above
 * @param {number} below
 * @param {BoardContext} ctx
 */
function tieBreak({ result, seats }, above, below, ctx) {
  if (!result || result.scores[above] !== result.scores[below]) return null;
  if (seats[below].resigned || seats[above].mostly_bot !== seats[below].mostly_bot) return null;
  const [ours, theirs] = [result.rosettes[above], result.rosettes[below]];
  const names = { name: ctx.seatName(above), other: ctx.seatName(below) };
  if (ours.length > theirs.length) return h("p", null, ctx.t("horses.tie.more", names));
  const isHigher = ours.length === theirs.length && Math.max(...ours) > Math.max(...theirs);
  return isHigher && h("p", null, ctx.t("horses.tie.higher", names));
}

/**
 * @param {string} tile
 * @param {string} [mark]
 */
function placed(tile, mark) {
  return h("span", { class: ["horses-place", mark] }, tileArt(tile));
}

/** @param {string} text */
function sign(text) {
  return h("span", { class: "horses-sign" }, text);
}
