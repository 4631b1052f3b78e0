// The game in sentences: the log and the status line.

import { shortName } from "../shared/seats.js";
import { tileName } from "./tiles.js";
import { seconds, timesOf } from "./times.js";

/** @import { BoardContext, Params, TableEvent } from "../../types.js" */
/** @import { HorsesTable, Round } from "./types.js" */

/**
 * A roll's colours are left out, as its event arrives before the dice have stopped.
 *
 * @param {TableEvent} event
 * @param {BoardContext} ctx
 */
export function describe(event, ctx) {
  if (event.type === "round_settled") return describeRound(/** @type {TableEvent & Round} */ (event), ctx);
  if (event.type === "dice_rolled") return ctx.t("horses.log.rolled", { name: ctx.seatName(event.seat) });
  if (event.type === "grab_missed") return ctx.t("horses.log.missed", { name: ctx.seatName(event.seat) });
  return null;
}

/**
 * @param {HorsesTable} table
 * @param {BoardContext} ctx
 */
export function prompt(table, ctx) {
  const { phase, roller, round } = table.state;
  const [move] = ctx.mode === "screen" ? [] : table.legal_moves;
  if (move) return ctx.t(`horses.prompt.${move.type}`);
  if (phase === "roll") return ctx.t("horses.prompt.rolling", { name: shortName(roller, ctx) });
  return ctx.t("horses.prompt.waiting", { round, count: table.to_act.length });
}

/**
 * @param {Params} params of a refusal
 * @param {BoardContext} ctx
 */
export function words(params, ctx) {
  return params.tile ? { ...params, tile: tileName(String(params.tile), ctx) } : params;
}

/**
 * @param {Round} round
 * @param {BoardContext} ctx
 */
function describeRound(round, ctx) {
  const tile = tileName(round.target, ctx);
  if (round.winner === null) return ctx.t("horses.log.nobody", { tile });

  const { ms, margin } = timesOf(round);
  const sentences = [ctx.t("horses.log.won", { name: ctx.seatName(round.winner), tile, time: seconds(ms) })];
  if (margin) sentences.push(ctx.t("horses.log.margin", { time: seconds(margin) }));
  if (round.stolen) {
    const theft = { name: ctx.seatName(round.stolen.seat), tile: tileName(round.stolen.tile, ctx) };
    sentences.push(ctx.t("horses.log.stolen", theft));
  }
  return sentences.join(" ");
}
