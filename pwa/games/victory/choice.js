// A decision in the making: a card is lifted, and a push, a new colour or a swap is previewed.

import { freeSquare } from "./rules.js";

/** @import { Move } from "../../types.js" */
/** @import { VictoryTable } from "./types.js" */

export class Choice {
  /**
   * The colours picked to place or swap.
   *
   * @type {string[]}
   */
  colours = [];

  /**
   * The rival picked to push. With none, the pawn advances.
   *
   * @type {number | null}
   */
  rival = null;

  /**
   * The place in the hand of the card that is lifted, ready to be played.
   *
   * @type {number | null}
   */
  lifted = null;

  /** @type {Move | null} */
  hint = null;

  /** @param {VictoryTable} table */
  constructor(table) {
    this.table = table;
    /** What this player is asked for: "play", "advance", "place", "swap" or nothing. */
    this.step = stepOf(table);
  }

  /** @returns {Move | null} null while a pick is missing */
  get move() {
    const { step, colours, rival } = this;
    if (step === "advance") return rival === null ? { type: "advance" } : { type: "push", seat: rival };
    if (step === "place" && colours.length === 1) return { type: "place", colour: colours[0] };
    if (step === "swap" && colours.length === 2) return { type: "swap", colours };
    return null;
  }

  /** The scale as the move would leave it. */
  get scale() {
    const { scale } = this.table.state;
    if (!this.move) return scale;
    if (this.step === "place") return [...scale, ...this.colours];
    const [one, other] = this.colours;
    return scale.map((colour) => ({ [one]: other, [other]: one })[colour] ?? colour);
  }

  /** The pawn that the move would shift, and where to. */
  get pawnMove() {
    const { you, state } = this.table;
    if (this.step !== "advance" || you === null) return null;
    const seat = this.rival ?? you;
    return { seat, square: freeSquare(state.pawns, seat, seat === you ? 1 : -1) };
  }

  /** @param {number} place */
  lift(place) {
    this.hint = null;
    this.lifted = place;
  }

  /** @param {string} colour */
  pickColour(colour) {
    this.hint = null;
    if (this.step === "place") this.colours = [colour];
    else if (this.colours.includes(colour)) this.colours = this.colours.filter((picked) => picked !== colour);
    else this.colours = this.colours.length === 1 ? [...this.colours, colour] : [colour];
  }

  /** @param {number | null} rival */
  pickRival(rival) {
    this.hint = null;
    this.rival = rival === this.rival ? null : rival;
  }

  /** @param {Move} move */
  suggest(move) {
    this.hint = move;
    this.lifted = move.card ? (this.table.state.hand?.indexOf(move.card) ?? null) : null;
    this.rival = move.seat ?? null;
    this.colours = move.colours ?? (move.colour ? [move.colour] : []);
  }
}

/**
 * @param {VictoryTable} table
 * @returns {string | null}
 */
export function stepOf({ legal_moves: moves, state }) {
  if (moves.length === 0) return null;
  return state.phase === "scale" ? moves[0].type : state.phase;
}
