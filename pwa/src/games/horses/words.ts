// The game in sentences: the log, the status line, the spoken keys, and times as players read them.

import type { HorsesRound, Event as TableEvent } from "../../api/schema.d";
import { language, t } from "../../ui/words";
import type { Context, Params } from "../contract";
import { shortened } from "../shared/text";
import type { OwnGrab } from "./grab";
import { type HorsesTable, rosetteNumber, timesOf } from "./rules";

/** Less than this is not worth a player's attention. */
const LEAST_LAG_MS = 10;

/** "0.64 s". A lead of under a hundredth gets a third decimal, so that it does not read as none. */
export function seconds(ms: number) {
  const digits = ms > 0 && ms < 10 ? 3 : 2;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `${(ms / 1000).toLocaleString(language.value, format)}\u00a0s`;
}

export function tileName(tile: string) {
  const number = rosetteNumber(tile);
  if (number !== null) return t("horses.tile.rosette", { number });
  const [first, second] = tile.split("-").map((colour) => t(`horses.colour.${colour}`));
  return second ? t("horses.tile.pair", { first, second }) : t("horses.tile.single", { first });
}

export function diceInWords(dice: string[]) {
  const [first, second] = dice.map((colour) => t(`horses.colour.${colour}`));
  return t("horses.dice", { first, second });
}

/** A roll's colours are left out, as its event arrives before the dice have stopped. */
export function describe(event: TableEvent, ctx: Context) {
  if (event.type === "round_settled") return describeRound(event, ctx);
  if (event.type === "dice_rolled") return t("horses.log.rolled", { name: ctx.seatName(event.seat) });
  if (event.type === "grab_missed") return t("horses.log.missed", { name: ctx.seatName(event.seat) });
  if (event.type === "look_interrupted")
    return t("horses.log.interrupted", { name: ctx.seatName(event.seat) });
  return null;
}

function describeRound(round: HorsesRound, ctx: Context) {
  const { target, winner, stolen } = round;
  const tile = tileName(target);
  if (winner === null) return t("horses.log.nobody", { tile });

  const { ms, margin } = timesOf(round);
  const sentences = [t("horses.log.won", { name: ctx.seatName(winner), tile, time: seconds(ms) })];
  if (margin) sentences.push(t("horses.log.margin", { time: seconds(margin) }));
  if (stolen)
    sentences.push(t("horses.log.stolen", { name: ctx.seatName(stolen.seat), tile: tileName(stolen.tile) }));
  return sentences.join(" ");
}

export function prompt(table: HorsesTable, ctx: Context) {
  const { phase, roller, round } = table.state;
  const [move] = ctx.mode === "screen" ? [] : table.legal_moves;
  if (move) return t(`horses.prompt.${move.type}`);
  if (phase === "roll") return t("horses.prompt.rolling", { name: shortened(ctx.seatName(roller)) });
  return t("horses.prompt.waiting", { round, count: table.to_act.length });
}

export function words(params: Params) {
  return params.tile ? { ...params, tile: tileName(String(params.tile)) } : params;
}

/** The sum that made a right grab count as slower than this device measured it, or null if it did not. */
export function countedSum({ round, grabs }: HorsesRound, own: OwnGrab | null) {
  const counted = grabs.find(({ seat }) => seat === own?.seat);
  if (!counted || !own?.right || own.round !== round) return null;
  const lag = counted.ms - own.ms - own.handicap;
  const extras = [
    own.handicap > 0 && t("horses.counted.handicap", { time: seconds(own.handicap) }),
    lag >= LEAST_LAG_MS && t("horses.counted.lag", { time: seconds(lag) }),
  ].filter(Boolean);
  if (extras.length === 0) return null;
  return t("horses.counted", { sum: [seconds(own.ms), ...extras].join(" + "), time: seconds(counted.ms) });
}

/** The dice reach a device before they stop, and a key tells no more of them than the screen does. */
export function speak({ state: { dice, reveal_at: revealAt, won } }: HorsesTable, ctx: Context) {
  const areShown = dice && revealAt && ctx.serverNow() >= Date.parse(revealAt);
  const roll = areShown ? diceInWords(dice) : t("horses.speak.no_dice");
  const tiles = won.flat().sort().map(tileName).join(", ");
  const counts = won.map(
    ({ length }, seat) => `${ctx.seatName(seat)}: ${t("horses.tiles", { count: length })}.`,
  );
  return { board: tiles ? `${roll} ${t("horses.speak.gone", { tiles })}` : roll, scores: counts.join(" ") };
}
