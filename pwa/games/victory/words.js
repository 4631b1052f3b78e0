// The game in sentences: the log, the status line, and the words in refusals and hints.

import { shortName } from "../shared/seats.js";
import { cardName, colourName } from "./cards.js";
import { stepOf } from "./choice.js";
import { faceOf, VICTORY } from "./rules.js";

/** @import { BoardContext, Params, TableEvent } from "../../types.js" */
/** @import { PlayedCard, VictoryTable } from "./types.js" */

/**
 * @param {TableEvent} event
 * @param {BoardContext} ctx
 */
export function describe(event, ctx) {
  /**
   * @param {string} key
   * @param {Params} params
   */
  const line = (key, params) =>
    ctx.t(`victory.log.${key}`, { name: ctx.seatName(event.seat), ...words(params, ctx) });

  switch (event.type) {
    case "cards_dealt":
      return ctx.t("victory.log.dealt", { name: ctx.seatName(event.dealer) });
    case "card_played":
      return line("played", { card: event.card });
    case "trick_won":
      return line("won", {
        card: event.cards.find((/** @type {PlayedCard} */ { seat }) => seat === event.seat).card,
      });
    case "push_chosen":
      return line("pushes", { rival: ctx.seatName(event.rival) });
    case "pawn_moved":
      return line(event.to_square > event.from_square ? "forward" : "back", { square: event.to_square });
    case "colour_placed":
      return line("placed", { colour: event.colour });
    case "colours_swapped":
      return line("swapped", { colour: event.colours[0], other: event.colours[1] });
    default:
      return null;
  }
}

/**
 * @param {VictoryTable} table
 * @param {BoardContext} ctx
 */
export function prompt(table, ctx) {
  const { phase, trick, hand } = table.state;
  const step = ctx.mode === "screen" ? null : stepOf(table);
  if (!step) {
    const [seat] = table.to_act;
    return seat === undefined ? "" : ctx.t(`victory.prompt.${phase}.other`, { name: shortName(seat, ctx) });
  }
  if (step !== "play") return ctx.t(`victory.prompt.${step}`);
  if (trick.length === 0) return ctx.t("victory.prompt.lead");

  const led = faceOf(trick[0].card).colour;
  const mustFollow = led !== VICTORY && hand?.some((card) => faceOf(card).colour === led);
  return mustFollow
    ? ctx.t("victory.prompt.follow", { colour: colourName(led, ctx) })
    : ctx.t("victory.prompt.any");
}

/**
 * @param {Params} params of a refusal or a hint
 * @param {BoardContext} ctx
 */
export function words(params, ctx) {
  const worded = { ...params };
  if (params.card) worded.card = cardName(String(params.card), ctx);
  if (params.colour) worded.colour = colourName(String(params.colour), ctx);
  if (params.other) worded.other = colourName(String(params.other), ctx);
  if (typeof params.seat === "number") worded.name = shortName(params.seat, ctx);
  return worded;
}
