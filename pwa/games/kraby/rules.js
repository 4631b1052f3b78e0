// As much of the rules as a preview needs. What is legal is always the server's word.

/** @import { Cell, Grid, Group, Landing, Route, Side, State } from "./types.js" */

export const HOLDS = [1, 2, 3];
export const POINTS_BY_SIZE = [0, -1, 0, 1, 3, 5];

const FEW_TURNS = 3;

/** @type {Side[]} */
const SIDES = ["top", "bottom", "left", "right"];

/**
 * @param {Cell | undefined} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a?.[0] === b[0] && a[1] === b[1];
}

/**
 * Where a tile would stop, or null if the line is empty or its first cell is taken.
 *
 * @param {Grid} board
 * @param {Route} route
 * @returns {Landing | null}
 */
export function landingOf(board, { side, line }) {
  /** @type {Cell[]} */
  const cells = board.map((_, step) => (side === "top" || side === "bottom" ? [step, line] : [line, step]));
  if (side === "bottom" || side === "right") cells.reverse();
  const stop = cells.findIndex(([row, column]) => board[row][column] !== null);
  return stop < 1 ? null : { side, line, cell: cells[stop - 1], path: cells.slice(0, stop) };
}

/**
 * The empty cell that a tile stopping at `cell` would cut off from all four sides, if there is one.
 *
 * @param {Grid} board
 * @param {Cell} cell
 */
export function shutInBy(board, cell) {
  const reachable = SIDES.some((side) => {
    const line = side === "top" || side === "bottom" ? cell[1] : cell[0];
    return sameCell(landingOf(board, { side, line })?.cell, cell);
  });
  if (!reachable) return undefined;

  const after = withTile(board, cell, "any");
  return cellsOf(after).find(([row, column]) => {
    const across = after[row];
    const down = after.map((cells) => cells[column]);
    const ways = [across.slice(0, column), across.slice(column + 1), down.slice(0, row), down.slice(row + 1)];
    return after[row][column] === null && ways.every((way) => way.some(Boolean));
  });
}

/**
 * A colour's value once one more of its tiles lies at `cell`.
 *
 * @param {Grid} board
 * @param {Cell} cell
 * @param {string} colour
 */
export function valueWith(board, cell, colour) {
  const left = withTile(board, cell, colour);
  let value = 0;
  for (const start of cellsOf(left)) {
    value += POINTS_BY_SIZE[Math.min(liftGroup(left, start, colour), POINTS_BY_SIZE.length - 1)];
  }
  return value;
}

/**
 * The code of the rule that forbids a claim, or null.
 *
 * @param {State} state
 * @param {number} seat
 * @param {{colour?: string, hold?: number}} claim either half may still be open
 */
export function claimFault({ holds, figures, claims_each: claimsEach }, seat, { colour, hold }) {
  const ship = holds[seat];
  if (ship.filter(Boolean).length >= claimsEach) return "ship_full";
  if (hold && ship[hold - 1]) return "hold_taken";
  if (colour && ship.includes(colour)) return "colour_already_claimed";
  if (colour && figures[colour] === 0) return "no_figure_left";
  if (!colour) return null;
  const rivalHas = (/** @type {number} */ each) => holds.some((other) => other[each - 1] === colour);
  if (hold) return rivalHas(hold) ? "rival_has_same_hold" : null;
  return HOLDS.every((each) => ship[each - 1] || rivalHas(each)) ? "no_hold_for_colour" : null;
}

/**
 * How a player's claims stand in their turn: whether one is possible, and what waiting would cost.
 *
 * @param {State} state
 * @param {number} seat
 * @returns {"impossible" | "open" | "rivals" | "late" | "last-chance"}
 */
export function claimOutlook(state, seat) {
  const possible = Object.keys(state.figures).some((colour) =>
    HOLDS.some((hold) => claimFault(state, seat, { colour, hold }) === null),
  );
  if (!possible) return "impossible";
  const claimed = state.holds.map((ship) => ship.filter(Boolean).length);
  const spareTurns = turnsLeft(state) - (state.claims_each - claimed[seat]);
  if (spareTurns <= 0) return "last-chance";
  if (spareTurns <= FEW_TURNS) return "late";
  return Math.max(...claimed) > claimed[seat] ? "rivals" : "open";
}

/**
 * The turns left to the player whose turn it is, this one included.
 *
 * @param {State} state
 */
export function turnsLeft({ board, phase, holds }) {
  const emptyCells = board.flat().filter((content) => content === null).length;
  return Math.ceil((emptyCells + Number(phase === "claim")) / holds.length);
}

/**
 * Whether some line is closed only because a tile there would shut a space in.
 *
 * @param {Grid} board
 */
export function hasForbiddenLanding(board) {
  const landings = SIDES.flatMap((side) =>
    board.flatMap((_, line) => landingOf(board, { side, line }) ?? []),
  );
  return landings.some(({ cell }) => shutInBy(board, cell));
}

/**
 * The cell of a group that carries its points.
 *
 * @param {Group} group
 */
export function middleOf({ cells }) {
  return cells[Math.floor(cells.length / 2)];
}

/**
 * @param {Grid} board
 * @returns {Cell[]}
 */
export function cellsOf(board) {
  return board.flatMap((cells, row) => cells.map((_, column) => /** @type {Cell} */ ([row, column])));
}

/**
 * @param {Grid} board
 * @param {Cell} cell
 * @param {string} colour
 */
function withTile(board, [row, column], colour) {
  const copy = board.map((cells) => [...cells]);
  copy[row][column] = colour;
  return copy;
}

/**
 * Takes the group at a cell off the board.
 *
 * @param {Grid} board
 * @param {Cell} cell
 * @param {string} colour
 * @returns {number} its size
 */
function liftGroup(board, [row, column], colour) {
  if (board[row]?.[column] !== colour) return 0;
  board[row][column] = null;
  /** @type {Cell[]} */
  const neighbours = [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ];
  return neighbours.reduce((size, neighbour) => size + liftGroup(board, neighbour, colour), 1);
}
