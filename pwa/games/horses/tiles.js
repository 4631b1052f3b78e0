// The 26 tiles: their pictures, their names, and which one a roll calls for.

import { svg } from "../../lib/dom.js";
import { use } from "../shared/art.js";

/** @import { BoardContext } from "../../types.js" */

/**
 * @param {string} tile
 * @returns {number | null} null for a horse
 */
export function rosetteNumber(tile) {
  return tile.startsWith("rosette-") ? Number(tile.slice("rosette-".length)) : null;
}

/**
 * @param {string[]} dice
 * @param {string[]} middle
 */
export function targetOf(dice, middle) {
  const horse = [...new Set(dice)].sort().join("-");
  return middle.includes(horse) ? horse : middle.filter(rosetteNumber).sort()[0];
}

/** @param {string} tile */
export function tileArt(tile) {
  const number = rosetteNumber(tile);
  const parts = number === null ? horse(tile) : rosette(number);
  return svg("svg", { class: "horses-art", viewBox: "0 0 120 92", "aria-hidden": true }, parts);
}

/**
 * @param {string} tile
 * @param {BoardContext} ctx
 */
export function tileName(tile, ctx) {
  const number = rosetteNumber(tile);
  if (number !== null) return ctx.t("horses.tile.rosette", { number });
  const [first, second] = tile.split("-").map((colour) => ctx.t(`horses.colour.${colour}`));
  return second ? ctx.t("horses.tile.pair", { first, second }) : ctx.t("horses.tile.single", { first });
}

/** @param {string} tile */
function horse(tile) {
  const [hind, fore = hind] = tile.split("-");
  const brand = { class: "horses-brand", width: 24, height: 24 };
  return [
    use("horses-horse", { style: { fill: `var(--${hind})`, color: `var(--${fore})` } }),
    use(`shared-${hind}`, { ...brand, x: 24, y: 37 }),
    use(`shared-${fore}`, { ...brand, x: 59.5, y: 37 }),
  ];
}

/** @param {number} number */
function rosette(number) {
  return [use("horses-rosette"), svg("text", { class: "horses-rosette-number", x: 60, y: 47 }, number)];
}
