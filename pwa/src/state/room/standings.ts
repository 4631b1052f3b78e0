// How the standings have moved with the last round.

import type { Series, Standing } from "../../api/schema";

const MOST_COLUMNS = 4;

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

/** The rows in a column, where a column should hold `height`. */
export function columnHeight(rows: number, height: number): number {
  return Math.max(Math.min(height, rows), Math.ceil(rows / MOST_COLUMNS));
}

/** For each row, what it has gained, and from how many columns across and rows down it comes. */
export function movements(now: Standing[], earlier: Standing[], height: number) {
  return now.map(({ player, points }, index) => {
    const was = earlier.findIndex((row) => row.player === player);
    const from = was < 0 ? index : was;
    return {
      gained: points - (earlier[was]?.points ?? 0),
      across: Math.floor(from / height) - Math.floor(index / height),
      down: (from % height) - (index % height),
    };
  });
}
