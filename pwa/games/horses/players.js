// Each player's stable: what they have won, and how their grab went.

import { h } from "../../lib/dom.js";
import { seatTag } from "../shared/seats.js";
import { spoken } from "../shared/text.js";
import { tileArt } from "./tiles.js";
import { seconds } from "./times.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { HorsesTable } from "./types.js" */

/**
 * @param {HorsesTable} table
 * @param {BoardContext} ctx
 */
export function stables(table, ctx) {
  const { won, phase, roller } = table.state;
  return won.map((tiles, seat) => {
    const rolling = table.status === "playing" && phase === "roll" && seat === roller;
    const handicap = table.handicaps_ms?.[seat];
    return h(
      "li",
      { class: ["horses-stable", seat === table.you && "is-you", rolling && "is-acting"], "data-seat": seat },
      seatTag(table, seat, ctx),
      h("span", { class: "horses-count", "aria-hidden": true }, tiles.length),
      spoken(ctx.t("horses.tiles", { count: tiles.length })),
      h(
        "span",
        { class: "horses-times" },
        h("span", { class: "horses-time" }, grabNote(table, seat, ctx)),
        !!handicap && h("span", { class: "horses-handicap" }, `+${seconds(handicap)}`),
      ),
      h("span", { class: "horses-won" }, tiles.map(tileArt)),
    );
  });
}

/**
 * @param {HorsesTable} table
 * @param {number} seat
 * @param {BoardContext} ctx
 */
function grabNote(table, seat, ctx) {
  const { grabbed, last_round: lastRound } = table.state;
  if (grabbed.length > 0) return grabbed.includes(seat) ? ctx.t("horses.done") : "";
  const grab = lastRound?.grabs.find((made) => made.seat === seat);
  // A miss is shown to its player alone, and never stands beside a name.
  return grab && grab.tile === lastRound?.target ? seconds(grab.ms) : "";
}
