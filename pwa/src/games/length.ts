// How long a game is expected to take.

import type { NewOptions } from "../api/schema";
import { inUnit } from "../ui/time";
import { t } from "../ui/words";
import { aboutGame, variantsOf } from "./catalogue";

const HOUR = 3600;
// An assumption: people who play by turns look in about three times a day, unless the time limit hurries them.
const A_TURN_BY_TURNS = 8 * HOUR;
const MINUTE = ["minute", 60] as const;
const UNITS = [["week", 7 * 24 * HOUR], ["day", 24 * HOUR], ["hour", HOUR], MINUTE] as const;

/** A sentence. Without `players`, it gives the range. Null for a game whose length is not known. */
export function lengthInWords(game: string, options: NewOptions, players?: number): string | null {
  const { minPlayers, maxPlayers } = aboutGame(game);
  const [time, most] = [players ?? minPlayers, players ?? maxPlayers].map((count) =>
    expectedLength(game, options, count),
  );
  return time && t(time === most ? "length.exact" : "length.range", { time, most, count: maxPlayers });
}

/** Such as "20 minutes" or "8 weeks". */
export function expectedLength(game: string, options: NewOptions, players: number): string | null {
  return lengthOfRounds([[game, players]], options);
}

/** Of games that are played one after another. Null if the length of any is not known. */
export function lengthOfRounds(
  rounds: [game: string, players: number][],
  options: NewOptions,
): string | null {
  const each = rounds.flatMap(([game, players]) => secondsOf(game, options, players) ?? []);
  if (each.length < rounds.length) return null;
  const seconds = each.reduce((sum, more) => sum + more, 0);
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? MINUTE;
  const step = seconds / size > 12 ? 5 : 1;
  return inUnit(Math.round(seconds / size / step) * step, unit, "long");
}

function secondsOf(game: string, options: NewOptions, players: number): number | null {
  const { length, variants, minPlayers, maxPlayers } = aboutGame(game);
  if (!length) return null;
  const ofVariant = variantsOf(game, options)
    .map((name) => variants?.[name].turns)
    .find(Boolean);
  const turns = (ofVariant ?? length.turns)[Math.min(Math.max(players, minPlayers), maxPlayers) - minPlayers];
  const byTurns = Math.min(A_TURN_BY_TURNS, (options.turn_seconds ?? Number.POSITIVE_INFINITY) / 2);
  return turns * (options.pace === "async" ? byTurns : length.secondsATurn);
}
