// Times as players read them, and why a time that counted can be longer than the one on the screen.

import { language } from "../../lib/i18n.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { OwnGrab, Round } from "./types.js" */

/** Less than this is not worth a player's attention. */
const LEAST_LAG_MS = 10;

/**
 * "0.64 s". A lead of under a hundredth gets a third decimal, so that it does not read as none.
 *
 * @param {number} ms
 */
export function seconds(ms) {
  const digits = ms > 0 && ms < 10 ? 3 : 2;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `${(ms / 1000).toLocaleString(language(), format)}\u00a0s`;
}

/**
 * The winner's time, and the lead over the next right grab if there was one.
 *
 * @param {Round} round
 */
export function timesOf({ grabs, target }) {
  const times = grabs.filter((grab) => grab.tile === target).map((grab) => grab.ms);
  const [best, next] = times.sort((a, b) => a - b);
  return { ms: best, margin: times.length > 1 ? next - best : null };
}

/**
 * The sum that made a right grab count as slower than this device measured it, or null if it did not.
 *
 * @param {Round} round
 * @param {OwnGrab | null} own
 * @param {BoardContext} ctx
 */
export function countedSum({ round, grabs }, own, ctx) {
  const counted = grabs.find(({ seat }) => seat === own?.seat);
  if (!counted || !own?.right || own.round !== round) return null;
  const lag = counted.ms - own.ms - own.handicap;
  const extras = [
    own.handicap > 0 && ctx.t("horses.counted.handicap", { time: seconds(own.handicap) }),
    lag >= LEAST_LAG_MS && ctx.t("horses.counted.lag", { time: seconds(lag) }),
  ].filter(Boolean);
  if (extras.length === 0) return null;
  return ctx.t("horses.counted", {
    sum: [seconds(own.ms), ...extras].join(" + "),
    time: seconds(counted.ms),
  });
}
