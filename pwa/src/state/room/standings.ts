// How the standings have moved with the last round.

import type { Series, Standing } from "../../api/schema";

/** In one, two and three columns on a TV. With a column more, these would cut names short. */
const MOST_ROWS = [8, 20, 48];

interface Cell {
  column: number;
  row: number;
}

/**
 * The standings that the present ones are told against.
 *
 * @param last the series as it was known until now, with what this gave for it
 */
export function earlierStandings(
  series: Series | null,
  last: { series: Series | null; earlier: Standing[] } | null,
): Standing[] {
  if (!series) return [];
  if (last?.series?.id !== series.id) return series.round?.number === 1 ? [] : series.standings;
  const hasMoved = progressOf(last.series) !== progressOf(series);
  return hasMoved && !isPartlyCounted(last.series) ? last.series.standings : last.earlier;
}

function isPartlyCounted({ round }: Series) {
  return round?.status === "playing" && round.tables.some(({ points }) => points !== null);
}

/** It grows with each game that counts, and with each bye. */
export function progressOf({ standings }: Series): number {
  return standings.reduce((sum, { played, points }) => sum + played + points, 0);
}

export function columnsOnScreen(rows: number): number {
  return 1 + MOST_ROWS.filter((most) => rows > most).length;
}

/** Where each of so many rows stands, in columns that differ by one row at most. */
export function cellsFor(rows: number, columns: number): Cell[] {
  return Array.from({ length: columns }, (_, column) =>
    Array.from({ length: Math.ceil((rows - column) / columns) }, (_, row) => ({ column, row })),
  ).flat();
}

/** For each row, what it has gained, and from how many columns across and rows down it comes. */
export function movements(now: Standing[], earlier: Standing[], cells: Cell[]) {
  return now.map(({ player, points }, index) => {
    const was = earlier.findIndex((row) => row.player === player);
    const [from, to] = [cells[was] ?? cells[index], cells[index]];
    return {
      gained: points - (earlier[was]?.points ?? 0),
      across: from.column - to.column,
      down: from.row - to.row,
    };
  });
}
