// As much of the rules as a preview needs. What is legal is always the server's word.

import type { KrabyGroup, KrabyResult, KrabyState, Move, SlideMove, Table } from "../../api/schema.d";

export type KrabyTable = Table & { state: KrabyState; result: KrabyResult | null };
export type Colour = SlideMove["colour"];
/** Rows of null, "island" or a colour. */
export type Grid = KrabyState["board"];
/** A row and a column. */
export type Cell = KrabyGroup["cells"][number];
export type Route = Pick<SlideMove, "side" | "line">;

export interface Landing extends Route {
  cell: Cell;
  /** The empty cells that the tile crosses, from the edge to where it stops. */
  path: Cell[];
}

/** Either half may still be open. */
export interface Claim {
  colour?: Colour;
  hold?: number;
}

export const HOLDS = [1, 2, 3];
export const POINTS_BY_SIZE = [0, -1, 0, 1, 3, 5];

const FEW_TURNS = 3;
const SIDES: Route["side"][] = ["top", "bottom", "left", "right"];

export function sameCell(a: Cell | undefined, b: Cell) {
  return a?.[0] === b[0] && a[1] === b[1];
}

export function cellsOf(board: Grid): Cell[] {
  return board.flatMap((cells, row) => cells.map((_, column) => [row, column]));
}

/** Those that are in this game. */
export function coloursOf({ figures }: KrabyState) {
  return Object.keys(figures) as Colour[];
}

export function emptyCells(board: Grid) {
  return board.flat().filter((content) => content === null).length;
}

/** Where a tile would stop, or null if the line is empty or its first cell is taken. */
export function landingOf(board: Grid, { side, line }: Route): Landing | null {
  const cells = board.map((_, step) => (side === "top" || side === "bottom" ? [step, line] : [line, step]));
  if (side === "bottom" || side === "right") cells.reverse();
  const stop = cells.findIndex(([row, column]) => board[row][column] !== null);
  return stop < 1 ? null : { side, line, cell: cells[stop - 1], path: cells.slice(0, stop) };
}

/** Slides from different sides are the same move if they leave the same tile in the same cell. */
export function essence(move: Move, { state }: KrabyTable) {
  if (move.type !== "slide") return move;
  return { type: "slide", colour: move.colour, cell: landingOf(state.board, move)?.cell.join() };
}

/** The empty cell that a tile stopping at `cell` would cut off from all four sides, if there is one. */
export function shutInBy(board: Grid, cell: Cell) {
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

/** Whether some line is closed only because a tile there would shut a space in. */
export function hasForbiddenLanding(board: Grid) {
  const landings = SIDES.flatMap((side) =>
    board.flatMap((_, line) => landingOf(board, { side, line }) ?? []),
  );
  return landings.some(({ cell }) => shutInBy(board, cell));
}

export function groupsOf(board: Grid) {
  const left = board.map((cells) => [...cells]);

  /** Takes the group at a cell off the board. */
  function lift([row, column]: Cell, colour: string): Cell[] {
    if (left[row]?.[column] !== colour) return [];
    left[row][column] = null;
    const neighbours = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    return [[row, column], ...neighbours.flatMap((neighbour) => lift(neighbour, colour))];
  }

  return cellsOf(board).flatMap((cell) => {
    const colour = left[cell[0]][cell[1]];
    return colour && colour !== "island" ? [{ colour, cells: lift(cell, colour) }] : [];
  });
}

/** The cell of a group that carries its points. */
export function middleOf({ cells }: KrabyGroup) {
  return cells[Math.floor(cells.length / 2)];
}

/** A colour's value once one more of its tiles lies at `cell`. */
export function valueWith(board: Grid, cell: Cell, colour: Colour) {
  return groupsOf(withTile(board, cell, colour))
    .filter((group) => group.colour === colour)
    .reduce((sum, { cells }) => sum + POINTS_BY_SIZE[Math.min(cells.length, POINTS_BY_SIZE.length - 1)], 0);
}

export function scoreOf({ holds, values }: Pick<KrabyState, "holds" | "values">, seat: number) {
  return holds[seat].reduce((sum, colour, index) => sum + (colour ? values[colour] * (index + 1) : 0), 0);
}

/** The code of the rule that forbids a claim, or null. */
export function claimFault(
  { holds, figures, claims_each }: KrabyState,
  seat: number,
  { colour, hold }: Claim,
) {
  const ship = holds[seat];
  if (ship.filter(Boolean).length >= claims_each) return "ship_full";
  if (hold && ship[hold - 1]) return "hold_taken";
  if (!colour) return null;
  if (ship.includes(colour)) return "colour_already_claimed";
  if (figures[colour] === 0) return "no_figure_left";
  const rivalHas = (each: number) => holds.some((other) => other[each - 1] === colour);
  if (hold) return rivalHas(hold) ? "rival_has_same_hold" : null;
  return HOLDS.every((each) => ship[each - 1] || rivalHas(each)) ? "no_hold_for_colour" : null;
}

/** How a player's claims stand in their turn: whether one is possible, and what waiting would cost. */
export function claimOutlook(state: KrabyState, seat: number) {
  if (coloursOf(state).every((colour) => claimFault(state, seat, { colour }))) return "impossible";
  const claimed = state.holds.map((ship) => ship.filter(Boolean).length);
  const spareTurns = turnsLeft(state) - (state.claims_each - claimed[seat]);
  if (spareTurns <= 0) return "last-chance";
  if (spareTurns <= FEW_TURNS) return "late";
  return Math.max(...claimed) > claimed[seat] ? "rivals" : "open";
}

/** The turns left to the player whose turn it is, this one included. */
export function turnsLeft({ board, phase, holds }: KrabyState) {
  return Math.ceil((emptyCells(board) + Number(phase === "claim")) / holds.length);
}

function withTile(board: Grid, [row, column]: Cell, colour: string) {
  const copy = board.map((cells) => [...cells]);
  copy[row][column] = colour;
  return copy;
}

/** `groups` counts a colour's groups by their size, with five or more as five. */
export function valueOfGroups(groups: readonly number[] = []) {
  return groups.reduce((sum, count, size) => sum + count * POINTS_BY_SIZE[size], 0);
}
