// The announcer's board: how the last round ended, or how this player's grab went.

import { h } from "../../lib/dom.js";
import { shortName } from "../shared/seats.js";
import { tileArt, tileName } from "./tiles.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { OwnGrab, Round } from "./types.js" */

/**
 * @param {Round | null} lastRound
 * @param {OwnGrab | null} ownGrab
 * @param {BoardContext} ctx
 */
export function verdict(lastRound, ownGrab, ctx) {
  if (ownGrab) {
    const key = ownGrab.right ? "horses.own.right" : "horses.own.wrong";
    return notice(ownGrab.tile, ctx.t(key, { ms: ownGrab.ms }), ctx.t(`${key}.note`));
  }
  if (!lastRound) return notice("rosette-1", ctx.t("horses.first"), ctx.t("horses.first.note"));

  const { winner, target, stolen } = lastRound;
  if (winner === null) {
    return notice(
      target,
      ctx.t("horses.nobody"),
      ctx.t("horses.nobody.note", { tile: tileName(target, ctx) }),
    );
  }
  const { ms, margin } = timesOf(lastRound);
  const headline = ctx.t(margin === null ? "horses.won.in" : "horses.won.by", {
    name: shortName(winner, ctx),
    ms: margin ?? ms,
  });
  if (!stolen) return notice(target, headline, ctx.t("horses.won.note", { tile: tileName(target, ctx) }));
  const theft = ctx.t("horses.won.stolen", { name: shortName(stolen.seat, ctx) });
  return [notice(target, headline, theft), tileArt(stolen.tile)];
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
 * @param {string} tile
 * @param {string} headline
 * @param {string} note
 */
function notice(tile, headline, note) {
  return [tileArt(tile), h("p", null, h("strong", null, headline), " ", note)];
}
