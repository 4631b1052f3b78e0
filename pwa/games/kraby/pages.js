// How to play, and the count at the end.

import { h } from "../../lib/dom.js";
import { ruleCards, scoreRows } from "../shared/pages.js";
import { seatColour } from "../shared/seats.js";
import { signed, spoken } from "../shared/text.js";
import { cellClasses, colourSum, creature, figure, pointsBadge, ship, tile } from "./pieces.js";
import { cellsOf, middleOf, POINTS_BY_SIZE, sameCell } from "./rules.js";

/** @import { Attributes, BoardContext, Child } from "../../types.js" */
/** @import { Cell, Grid, KrabyTable } from "./types.js" */

/** @type {Record<string, string>} */
const LEGEND = { "@": "island", b: "blue", g: "green", o: "orange", p: "pink" };
/** @type {Record<string, Attributes>} */
const MARKS = { ">": { "data-from": "left" }, "<": { "data-from": "right" }, x: { "data-shut-in": true } };

/** @param {BoardContext} ctx */
export function howTo(ctx) {
  const sizes = POINTS_BY_SIZE.slice(1).map((points, index) => {
    const tiles = Array.from({ length: index + 1 }, () => tile("orange"));
    return h("span", { class: "kraby-stack" }, tiles, pointsBadge(points));
  });
  return ruleCards(
    "kraby",
    {
      slide: diagram([".......", "...g...", ">>o@b..", "...p..."]),
      groups: sizes,
      claim: h(
        "span",
        { class: "kraby-example", style: seatColour(0) },
        ship([null, "green", "orange"], ctx),
      ),
      gaps: diagram([".@bb...", ".gxo...", ".g.....", ".pp<<<<"]),
    },
    ctx,
  );
}

/**
 * The full board with each group's points, each colour's sum, and what the ships made of them.
 *
 * @param {KrabyTable} table
 * @param {BoardContext} ctx
 */
export function breakdown(table, ctx) {
  if (!table.result) return h("div");
  const { values, holds, groups } = table.result;
  const sea = stillSea(table.state.board, (cell) => {
    const group = groups.find((each) => sameCell(middleOf(each), cell));
    return { badge: group && pointsBadge(group.points) };
  });
  const sums = Object.keys(values).map((colour) => h("li", null, colourSum(colour, groups, ctx)));
  const cargoes = scoreRows(table, ctx, (seat) => {
    if (holds[seat].length === 0) return ctx.t("kraby.no_cargo");
    return holds[seat].map(({ colour, value, hold, points }) => {
      const sum = `${signed(value)} × ${hold} = ${signed(points)}`;
      return h("span", { class: "kraby-cargo" }, figure(colour), spoken(creature(colour, ctx)), sum);
    });
  });
  return h("div", { class: "tally kraby" }, sea, h("ul", { class: "kraby-sums" }, sums), cargoes);
}

/** @param {string[]} rows in the letters of LEGEND and MARKS */
function diagram(rows) {
  const board = rows.map((row) => [...row].map((letter) => LEGEND[letter] ?? null));
  return stillSea(board, ([row, column]) => ({ attributes: MARKS[rows[row][column]] }));
}

/**
 * @param {Grid} board
 * @param {(cell: Cell) => {attributes?: Attributes, badge?: Child}} decorate
 */
function stillSea(board, decorate) {
  const cells = cellsOf(board).map((cell) => {
    const content = board[cell[0]][cell[1]];
    const { attributes, badge } = decorate(cell);
    const plain = { class: cellClasses(board, cell), "data-colour": content };
    return h("div", { ...plain, ...attributes }, content && tile(content), badge);
  });
  return h(
    "div",
    { class: "kraby-sea is-still", style: { "--size": board[0].length }, "aria-hidden": true },
    cells,
  );
}
