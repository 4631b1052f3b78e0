// The game in sentences: the log, the status line, and the words in refusals and hints.

import { shortName } from "../shared/seats.js";
import { urgeToClaim } from "./advice.js";
import { creature } from "./pieces.js";

/** @import { BoardContext, Params, TableEvent } from "../../types.js" */
/** @import { KrabyTable } from "./types.js" */

/**
 * @param {TableEvent} event
 * @param {BoardContext} ctx
 */
export function describe(event, ctx) {
  if (event.type !== "tile_slid" && event.type !== "figure_claimed") return null;
  const who = { name: ctx.seatName(event.seat), colour: creature(event.colour, ctx) };
  if (event.type === "figure_claimed") return ctx.t("kraby.log.claimed", { ...who, hold: event.hold });
  const [row, column] = event.cell;
  return ctx.t("kraby.log.slid", {
    ...who,
    side: ctx.t(`kraby.from.${event.side}`),
    row: row + 1,
    column: column + 1,
  });
}

/**
 * @param {KrabyTable} table
 * @param {BoardContext} ctx
 */
export function prompt(table, ctx) {
  const { phase } = table.state;
  if (table.legal_moves.length > 0 && ctx.mode !== "screen")
    return (phase === "claim" && urgeToClaim(table, ctx)) || ctx.t(`kraby.prompt.${phase}`);
  if (table.to_act.length === 0) return ctx.t("kraby.prompt.full");
  return ctx.t(`kraby.prompt.${phase}.other`, { name: shortName(table.to_act[0], ctx) });
}

/**
 * @param {Params} params of a refusal or a hint
 * @param {BoardContext} ctx
 */
export function words(params, ctx) {
  return params.colour ? { ...params, colour: creature(String(params.colour), ctx) } : params;
}
