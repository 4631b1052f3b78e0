// The track with its pawns, where a push is chosen.

import { h, redraw, setAttributes } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { seatBadge, seatColour } from "../shared/seats.js";
import { spoken } from "../shared/text.js";
import { Course } from "./course.js";
import { freeSquare } from "./rules.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { VictoryTable } from "./types.js" */

const HOP_MS = 260;
const MOST_HOPS_MS = 900;

/**
 * A pawn's head is its player's picture, or else their initial.
 *
 * @param {VictoryTable} table
 * @param {number} seat
 * @param {BoardContext} ctx
 */
function pawnArt(table, seat, ctx) {
  const attributes = { class: "victory-pawn", style: seatColour(seat) };
  return h("span", attributes, picture("victory-pawn"), seatBadge(table, seat, ctx));
}

export class TrackView {
  element = h("div", { class: "victory-course" });

  #ctx;
  #onPick;
  #pieces = h("div");
  /** @type {Course | null} */
  #course = null;
  /** @type {Choice | null} */
  #choice = null;
  #resizes = new ResizeObserver(() => this.#refit());

  /**
   * @param {BoardContext} ctx
   * @param {(rival: number | null) => void} onPick null is the square ahead
   */
  constructor(ctx, onPick) {
    this.#ctx = ctx;
    this.#onPick = onPick;
  }

  /** @param {Choice} choice */
  update(choice) {
    this.#choice = choice;
    const { table, pawnMove } = choice;
    const course = this.#course ?? this.#build(this.#fitted(table));
    const pawns = table.state.pawns.map((_, seat) => this.#pawn(course, choice, seat));
    const ghost =
      pawnMove &&
      h(
        "span",
        {
          class: "victory-piece is-ghost",
          style: { translate: offset(course, pawnMove.square, pawnMove.seat) },
        },
        pawnArt(table, pawnMove.seat, this.#ctx),
      );
    redraw(this.#pieces, pawnMove && this.#squareAhead(course, choice), pawns, ghost);
  }

  /**
   * @param {number} seat
   * @param {number} from
   * @param {number} to
   */
  hop(seat, from, to) {
    const course = this.#course;
    const piece = this.#pieces.querySelector(`[data-seat="${seat}"]`);
    if (!course || !piece || from === to) return;
    const hops = Math.abs(to - from);
    const squares = Array.from({ length: hops + 1 }, (_, hop) => from + hop * Math.sign(to - from));
    const timing = { duration: Math.min(MOST_HOPS_MS, HOP_MS * (hops + 1)), delay: 350 };
    const translate = squares.map((square) => offset(course, square, seat));
    piece.animate({ translate }, { ...timing, fill: "backwards", easing: "ease-in-out" });
    piece.firstElementChild?.animate({ scale: [1, 1.5, 1] }, timing);
  }

  /** From now on the track winds so as to fill its box, whatever shape that takes. */
  fillBox() {
    this.#resizes.observe(this.element);
  }

  stop() {
    this.#resizes.disconnect();
  }

  /** @param {VictoryTable} table */
  #fitted({ state }) {
    const { clientWidth, clientHeight } = this.element;
    return new Course(state.track, clientHeight > 0 ? clientWidth / clientHeight : undefined);
  }

  #refit() {
    if (!this.#choice) return;
    const course = this.#fitted(this.#choice.table);
    if (course.rows === this.#course?.rows) return;
    this.#build(course);
    this.update(this.#choice);
  }

  /** @param {Course} course */
  #build(course) {
    const { track } = course;
    const label = this.#ctx.t("victory.track", {
      goal: track.goal,
      squares: track.victory_squares.join(", "),
      red: track.red_squares[0],
    });
    const style = { "--ratio": course.ratio, "--columns": course.columns, "--rows": course.rows };
    setAttributes(this.element, { style, role: "group", "aria-label": label });
    redraw(this.element, h("div", { class: "victory-track" }, course.drawing(), this.#pieces));
    this.#course = course;
    return course;
  }

  /**
   * @param {Course} course
   * @param {Choice} choice
   * @param {number} seat
   */
  #pawn(course, { table, rival }, seat) {
    const square = table.state.pawns[seat];
    const where = { name: this.#ctx.seatName(seat), square };
    const art = pawnArt(table, seat, this.#ctx);
    const piece = {
      class: ["victory-piece", square === 0 && "is-starting"],
      "data-seat": seat,
      style: { translate: offset(course, square, seat) },
    };
    if (!table.legal_moves.some((move) => move.type === "push" && move.seat === seat)) {
      return h("span", { ...piece, role: "img", "aria-label": this.#ctx.t("victory.pawn", where) }, art);
    }
    const control = {
      type: "button",
      "data-key": `push-${seat}`,
      "aria-pressed": rival === seat,
      onclick: () => this.#onPick(seat),
    };
    const push = this.#ctx.t("victory.do.push", {
      ...where,
      square: freeSquare(table.state.pawns, seat, -1),
    });
    return h("button", { ...piece, ...control }, art, spoken(push));
  }

  /**
   * @param {Course} course
   * @param {Choice} choice
   */
  #squareAhead(course, { table, rival }) {
    const you = table.you ?? 0;
    const square = freeSquare(table.state.pawns, you, 1);
    return h("button", {
      type: "button",
      class: "victory-piece",
      style: { translate: offset(course, square, you) },
      "data-key": "ahead",
      "aria-label": this.#ctx.t("victory.do.advance", { square }),
      "aria-pressed": rival === null,
      onclick: () => this.#onPick(null),
    });
  }
}

/**
 * How far a piece, which is one square in size, is moved from the corner. On the start, pawns queue up.
 *
 * @param {Course} course
 * @param {number} square
 * @param {number} seat
 */
function offset(course, square, seat) {
  if (square === 0) return `${112 - seat * 25}% ${seat % 2 ? 26 : -10}%`;
  const { column, row } = course.place(square);
  return `${column * 100}% ${row * 100}%`;
}
