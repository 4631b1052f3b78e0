// A turn in the making: what the player has chosen so far, and the move that it adds up to.

import { claimFault, landingOf, sameCell, valueWith } from "./rules.js";

/** @import { Move } from "../../types.js" */
/** @import { Cell, Choice, KrabyTable, Landing, Preview, Route } from "./types.js" */

/** A finger covers more than a cell of the big board, so a near miss counts. In cells. */
const REACH = 1.3;

export class Turn {
  /** @type {Choice} */
  choice = {};

  /** @param {KrabyTable} table */
  constructor(table) {
    this.table = table;
    /** The step that this player is to make, if any. */
    this.step = table.legal_moves.length > 0 ? table.state.phase : null;
    this.landings = landingsOf(table);
  }

  get colour() {
    return this.choice.tile === undefined ? undefined : this.table.state.hand?.[this.choice.tile];
  }

  /** @returns {Preview | null} */
  get preview() {
    const { colour } = this;
    const { landing } = this.choice;
    if (!colour || !landing) return null;
    const { board, values } = this.table.state;
    return { colour, before: values[colour], after: valueWith(board, landing.cell, colour) };
  }

  /** @returns {Move | null} null while a choice is missing */
  get move() {
    const { landing, figure, hold } = this.choice;
    if (landing && this.colour)
      return { type: "slide", colour: this.colour, side: landing.side, line: landing.line };
    if (figure && hold) return { type: "claim", colour: figure, hold };
    return null;
  }

  /** @param {Cell} cell */
  landingAt(cell) {
    return this.landings.find((landing) => sameCell(landing.cell, cell));
  }

  /** @param {Cell} touch in fractions of cells */
  landingNear([row, column]) {
    const away = (/** @type {Landing} */ { cell }) => Math.hypot(cell[0] - row, cell[1] - column);
    return this.landings.filter((landing) => away(landing) <= REACH).sort((a, b) => away(a) - away(b))[0];
  }

  /** @param {{colour?: string, hold?: number}} claim */
  faultOf(claim) {
    return claimFault(this.table.state, this.table.you ?? 0, claim);
  }

  /** @param {string} colour */
  chooseFigure(colour) {
    const { hold } = this.choice;
    this.choice = { figure: colour, hold: this.faultOf({ colour, hold }) ? undefined : hold };
  }

  /** @param {Move} move */
  suggest(move) {
    const { board, hand } = this.table.state;
    if (move.type === "slide") {
      const landing = landingOf(board, { side: move.side, line: move.line });
      this.choice = { tile: hand?.indexOf(move.colour), landing: landing ?? undefined };
    } else {
      this.choice = { figure: move.colour, hold: move.hold };
    }
  }
}

/**
 * The cells where a tile may stop, in reading order. Of two ways to one cell, the shorter is kept.
 *
 * @param {KrabyTable} table
 */
function landingsOf({ legal_moves: moves, state }) {
  const slides = /** @type {(Move & Route)[]} */ (moves.filter((move) => move.type === "slide"));
  const landings = slides.flatMap((slide) => landingOf(state.board, slide) ?? []);
  landings.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1] || a.path.length - b.path.length);
  return landings.filter((landing, index) => !sameCell(landings[index - 1]?.cell, landing.cell));
}
