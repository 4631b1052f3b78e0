// How long a game is expected to take.

/** @import { GameId, Options } from "../types.js" */
import { GAMES, variantsOf } from "../games/catalogue.js";
import { t } from "../lib/i18n.js";
import { inUnit } from "../lib/time.js";

const HOUR = 3600;
// An assumption: people who play by turns look in about three times a day, unless the time limit hurries them.
const A_TURN_BY_TURNS = 8 * HOUR;
const UNITS = /** @type {const} */ ([
  ["week", 7 * 24 * HOUR],
  ["day", 24 * HOUR],
  ["hour", HOUR],
  ["minute", 60],
]);

/**
 * @param {GameId} game
 * @param {Partial<Options>} options
 * @param {number} [players] unless it is not known yet
 */
export function lengthInWords(game, options, players) {
  const { minPlayers, maxPlayers } = GAMES[game];
  const [time, most] = [players ?? minPlayers, players ?? maxPlayers].map((count) =>
    expectedLength(game, options, count),
  );
  return t(time === most ? "length.exact" : "length.range", { time, most, count: maxPlayers });
}

/**
 * Such as "20 minutes" or "8 weeks".
 *
 * @param {GameId} game
 * @param {Partial<Options>} options
 * @param {number} players
 */
export function expectedLength(game, options, players) {
  const { length, variants, minPlayers, maxPlayers } = GAMES[game];
  const variant = variantsOf(game, options)
    .map((name) => variants[name])
    .find((each) => each.turns);
  const turns = (variant?.turns ?? length.turns)[
    Math.min(Math.max(players, minPlayers), maxPlayers) - minPlayers
  ];
  const byTurns = Math.min(A_TURN_BY_TURNS, (options.turn_seconds ?? Number.POSITIVE_INFINITY) / 2);
  const seconds = turns * (options.pace === "async" ? byTurns : length.secondsATurn);
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[UNITS.length - 1];
  const step = seconds / size > 12 ? 5 : 1;
  return inUnit(Math.round(seconds / size / step) * step, unit, "long");
}
