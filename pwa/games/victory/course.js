// The geometry and the drawing of the track, which winds to and fro whatever its length.

import { svg } from "../../lib/dom.js";
import { use } from "../shared/art.js";

/** @import { Track } from "./types.js" */

const WIDTH = 100;
const HEIGHT = 120;
/** The start is two squares long, to hold six pawns. */
const START_LENGTH = 2;
const LEAST_COLUMNS = 4;
const USUAL_SHAPE = 2.5;

export class Course {
  /**
   * @param {Track} track
   * @param {number} [shape] the width of its box over the height, in which it makes the squares largest
   */
  constructor(track, shape = USUAL_SHAPE) {
    this.track = track;
    const length = track.goal + START_LENGTH;
    const fit = (/** @type {number} */ rows) =>
      Math.min(shape / (Math.ceil(length / rows) * WIDTH), 1 / (rows * HEIGHT));
    let rows = 2;
    for (let more = 3; more * LEAST_COLUMNS <= length; more++) if (fit(more) > fit(rows)) rows = more;
    this.columns = Math.ceil(length / rows);
    this.rows = Math.ceil(length / this.columns);
    this.ratio = (this.columns * WIDTH) / (this.rows * HEIGHT);
  }

  /**
   * A square's column and row. Square −1 is the first half of the start.
   *
   * @param {number} square
   */
  place(square) {
    const index = square + START_LENGTH - 1;
    const row = Math.floor(index / this.columns);
    const along = index % this.columns;
    return { column: row % 2 === 0 ? along : this.columns - 1 - along, row };
  }

  drawing() {
    const squares = Array.from({ length: this.track.goal }, (_, index) => index + 1);
    const points = [-1, 0, ...squares].map((square) => this.#centre(square).join(",")).join(" ");
    return svg(
      "svg",
      {
        class: "victory-road",
        viewBox: `0 0 ${this.columns * WIDTH} ${this.rows * HEIGHT}`,
        "aria-hidden": true,
      },
      svg("polyline", { class: "victory-kerb", points }),
      svg("polyline", { class: "victory-lane", points }),
      svg("path", { class: "victory-go", d: "M55 40l22 20-22 20M90 40l22 20-22 20M125 40l22 20-22 20" }),
      squares.map((square) => this.#square(square)),
    );
  }

  /** @param {number} square */
  #centre(square) {
    const { column, row } = this.place(square);
    return [(column + 0.5) * WIDTH, (row + 0.5) * HEIGHT];
  }

  /** @param {number} square */
  #square(square) {
    const { goal, victory_squares: victorySquares, red_squares: redSquares } = this.track;
    const red = redSquares.includes(square);
    const laurelled = victorySquares.includes(square);
    const kinds = [red && "is-red", laurelled && "is-victory", square === goal && "is-goal"];
    const box = { x: -40, y: -40, width: 80, height: 80 };
    return svg(
      "g",
      { class: ["victory-square", ...kinds], transform: `translate(${this.#centre(square).join(" ")})` },
      // Red squares are the only ones with corners, for those who cannot tell red.
      svg("rect", { ...box, rx: red ? 9 : 40 }),
      laurelled && use("victory-emblem", box),
      square === goal && use("victory-flag", { x: -30, y: -29, width: 58, height: 58 }),
      !laurelled && square !== goal && svg("text", { y: 14 }, square),
    );
  }
}
