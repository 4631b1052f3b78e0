// How to play, and the score breakdown.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { lessons, scoreRows } from "../shared/pages.js";
import { dieFace } from "./dice.js";
import { rosetteNumber, tileArt } from "./tiles.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { HorsesTable } from "./types.js" */

/** @param {BoardContext} ctx */
export function howTo(ctx) {
  const gone = h("span", { class: "horses-place is-taken" }, picture("horses-shoe"));
  return lessons(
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
  const { scores = [] } = table.result ?? {};
  const level = scores.filter((score) => score === Math.max(...scores)).length > 1;
  return h("div", { class: "tally horses" }, rows, level && h("p", null, ctx.t("horses.tie")));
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
