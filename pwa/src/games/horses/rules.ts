// As much of the rules as the board needs to answer a grab at once. The server's word settles the round.

import type { HorsesResult, HorsesRound, HorsesState, Move, Table } from "../../api/schema.d";

export type HorsesTable = Table & { state: HorsesState; result: HorsesResult | null };

/** Null for a horse. */
export function rosetteNumber(tile: string) {
  return tile.startsWith("rosette-") ? Number(tile.slice("rosette-".length)) : null;
}

/** The tile that a roll calls for. */
export function targetOf(dice: string[], middle: string[]) {
  const horse = [...new Set(dice)].sort().join("-");
  return middle.includes(horse) ? horse : middle.filter(rosetteNumber).sort()[0];
}

/** At a live table, seats are told the same but for their own moves. */
export function forSeat(table: HorsesTable, seat: number): HorsesTable {
  const { phase, round, middle } = table.state;
  const { stand_in, resigned } = table.seats[seat];
  const moves =
    phase === "roll"
      ? [{ type: "roll" } as const]
      : middle.map((tile) => ({ type: "grab", round, tile }) as Move);
  return {
    ...table,
    you: seat,
    legal_moves: table.to_act.includes(seat) && !stand_in && !resigned ? moves : [],
  };
}

/** A grab is timed from when the dice are shown. */
export function isTimed({ legal_moves }: HorsesTable) {
  return legal_moves.some(({ type }) => type === "grab");
}

/** The winner's time, and the lead over the next right grab if there was one. */
export function timesOf({ grabs, target }: HorsesRound) {
  const times = grabs.filter((grab) => grab.tile === target).map((grab) => grab.ms);
  const [best, next] = times.sort((a, b) => a - b);
  return { ms: best, margin: times.length > 1 ? next - best : null };
}

/** How the rosettes put one seat above the next, if they have as many tiles and nothing else decided it. */
export function tieBreak({ result, seats }: HorsesTable, above: number, below: number) {
  if (!result || result.scores[above] !== result.scores[below]) return null;
  if (seats[below].resigned || seats[above].mostly_bot !== seats[below].mostly_bot) return null;
  const [ours, theirs] = [result.rosettes[above], result.rosettes[below]];
  if (ours.length > theirs.length) return "more";
  return ours.length === theirs.length && Math.max(0, ...ours) > Math.max(0, ...theirs) ? "higher" : null;
}
