// One player's times, round by round.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { spoken } from "../shared/text.js";
import { tileArt, tileName } from "./tiles.js";
import { seconds } from "./times.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { ReviewedRound } from "../../review/types.js" */

/**
 * @param {ReviewedRound[]} rounds
 * @param {number} seat
 * @param {BoardContext} ctx
 */
export function roundTimes(rounds, seat, ctx) {
  const times = rounds.map(
    ({ grabs, target }) => grabs.find((grab) => grab.seat === seat && grab.tile === target)?.reaction_ms,
  );
  const known = times.filter((ms) => ms !== undefined);
  const rows = rounds.map(({ target, winner }, index) => {
    const ms = times[index];
    const share = (ms ?? 0) / Math.max(1, ...known);
    return h(
      "li",
      null,
      h("span", { class: "horses-won" }, tileArt(target), spoken(tileName(target, ctx))),
      h("span", { class: "horses-bar", style: { "--share": share } }),
      h("span", null, ms === undefined ? "–" : seconds(ms)),
      winner === seat && [picture("shared-crown"), spoken(ctx.t("horses.review.won"))],
    );
  });
  const best = known.length > 0 && ctx.t("horses.review.best", { time: seconds(Math.min(...known)) });
  return h(
    "div",
    { class: "tally horses" },
    h("p", null, best && [h("strong", null, best), " "], ctx.t("horses.review.note")),
    h("ol", { class: "horses-rounds" }, rows),
  );
}
