// Tiles, figures and ships.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { signed, spoken } from "../shared/text.js";

/** @import { BoardContext, Child } from "../../types.js" */
/** @import { Cell, Grid, Group } from "./types.js" */

/** @param {string} content a colour, or "island" */
export function tile(content) {
  if (content === "island") return picture("kraby-island", { class: "kraby-island" });
  return h("span", { class: "kraby-tile", "data-colour": content }, picture(`kraby-${content}`));
}

/** @param {string} colour */
export function figure(colour) {
  return h("span", { class: "kraby-tile kraby-figure", "data-colour": colour }, picture(`kraby-${colour}`));
}

/**
 * @param {string} colour
 * @param {BoardContext} ctx
 */
export function creature(colour, ctx) {
  return ctx.t(`kraby.creature.${colour}`);
}

/**
 * The classes of a cell, which bridge it to its neighbours of the same colour so that groups stand out.
 *
 * @param {Grid} board
 * @param {Cell} cell
 */
export function cellClasses(board, [row, column]) {
  const content = board[row][column];
  return [
    "kraby-cell",
    content && board[row][column + 1] === content && "joins-right",
    content && board[row + 1]?.[column] === content && "joins-down",
  ];
}

/**
 * @param {(string | null)[]} cargo by hold
 * @param {BoardContext} ctx
 * @param {Child} [emblem] the picture on its sail
 */
export function ship(cargo, ctx, emblem) {
  const holds = cargo.map((colour, index) => {
    const hold = index + 1;
    const label = colour
      ? ctx.t("kraby.hold.full", { hold, colour: creature(colour, ctx) })
      : ctx.t("kraby.hold.empty", { hold });
    return h(
      "span",
      { class: "kraby-hold", "data-hold": hold },
      h("span", { class: "kraby-berth" }, colour && figure(colour)),
      h("span", { class: "kraby-factor", "aria-hidden": true }, `×${hold}`),
      spoken(label),
    );
  });
  const sail = h("span", { class: "kraby-sail" }, picture("kraby-sail"), emblem);
  return h("span", { class: "kraby-ship" }, sail, holds);
}

/** @param {number} points */
export function pointsBadge(points) {
  return h("span", { class: "kraby-points", "data-sign": Math.sign(points) }, signed(points, "+"));
}

/**
 * A colour's groups added up to its value.
 *
 * @param {string} colour
 * @param {Group[]} groups of every colour
 * @param {BoardContext} ctx
 */
export function colourSum(colour, groups, ctx) {
  const points = groups.filter((group) => group.colour === colour).map((group) => group.points);
  const terms = points.sort((a, b) => b - a).map((each) => pointsBadge(each));
  return [
    figure(colour),
    spoken(creature(colour, ctx)),
    h("span", { class: "kraby-terms" }, terms),
    h("strong", null, `= ${signed(points.reduce((sum, each) => sum + each, 0))}`),
  ];
}
