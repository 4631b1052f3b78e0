// The geometry of the track, which winds to and fro whatever its length.

export const SQUARE = { width: 100, height: 120 };
/** The start is two squares long, to hold six pawns. */
const START_LENGTH = 2;
const LEAST_COLUMNS = 4;
const USUAL_SHAPE = 2.5;

export class Course {
  readonly columns;
  readonly rows;
  readonly ratio;

  /** `shape` is the width of its box over the height, in which it makes the squares largest. */
  constructor(goal: number, shape = USUAL_SHAPE) {
    const length = goal + START_LENGTH;
    const fit = (rows: number) =>
      Math.min(shape / (Math.ceil(length / rows) * SQUARE.width), 1 / (rows * SQUARE.height));
    let rows = 2;
    for (let more = 3; more * LEAST_COLUMNS <= length; more++) if (fit(more) > fit(rows)) rows = more;
    this.columns = Math.ceil(length / rows);
    this.rows = Math.ceil(length / this.columns);
    this.ratio = (this.columns * SQUARE.width) / (this.rows * SQUARE.height);
  }

  /** Square −1 is the first half of the start. */
  place(square: number) {
    const index = square + START_LENGTH - 1;
    const row = Math.floor(index / this.columns);
    const along = index % this.columns;
    return { column: row % 2 === 0 ? along : this.columns - 1 - along, row };
  }

  centre(square: number) {
    const { column, row } = this.place(square);
    return [(column + 0.5) * SQUARE.width, (row + 0.5) * SQUARE.height];
  }

  /** How far a piece, which is one square in size, is moved from the corner. On the start, pawns queue up. */
  offset(square: number, seat: number) {
    if (square === 0) return `${112 - seat * 25}% ${seat % 2 ? 26 : -10}%`;
    const { column, row } = this.place(square);
    return `${column * 100}% ${row * 100}%`;
  }
}
