// What the board tells a player unasked: how one scores, when to claim, and each rule as it comes up.

import { claimOutlook, hasForbiddenLanding, turnsLeft } from "./rules.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { Turn } from "./turn.js" */
/** @import { KrabyTable } from "./types.js" */

const TURNS_OF_WARNING = 5;

/**
 * Why the player to act should think of claiming now, or null while waiting costs nothing.
 *
 * @param {KrabyTable} table
 * @param {BoardContext} ctx
 */
export function urgeToClaim({ state, you }, ctx) {
  const outlook = claimOutlook(state, you ?? 0);
  if (outlook === "impossible" || outlook === "open") return null;
  return ctx.t(`kraby.urge.${outlook}`, { count: turnsLeft(state) });
}

/**
 * @param {Turn} turn a slide that is not yet chosen
 * @param {BoardContext} ctx
 */
export function slideAdvice({ colour, table }, ctx) {
  if (colour) return ctx.t("kraby.advice.cell");
  const hasCargo = table.state.holds[table.you ?? 0].some(Boolean);
  return urgeToClaim(table, ctx) ?? ctx.t(hasCargo ? "kraby.advice.cargo" : "kraby.advice.tile");
}

/** @param {Turn} turn */
export function tipsAt({ step, table: { state, you } }) {
  const { board, holds } = state;
  if (step === "claim") {
    return {
      "kraby.tip.claim": true,
      "kraby.tip.rival": holds.some((ship, seat) => seat !== you && ship.some(Boolean)),
    };
  }
  if (step !== "slide") return {};
  const round = Math.floor((board.flat().filter(Boolean).length - 1) / holds.length);
  return {
    "kraby.tip.slide": round === 0,
    "kraby.tip.groups": round === 1,
    "kraby.tip.gaps": hasForbiddenLanding(board),
    "kraby.tip.end": turnsLeft(state) === TURNS_OF_WARNING,
  };
}
