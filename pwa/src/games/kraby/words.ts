// The game in sentences: the log, the status line, advice, the spoken keys, and the words in refusals and hints.

import type { Event as TableEvent } from "../../api/schema.d";
import { listOf, t } from "../../ui/words";
import type { Context, Params } from "../contract";
import { shortened } from "../shared/text";
import { claimOutlook, coloursOf, emptyCells, groupsOf, type KrabyTable, scoreOf, turnsLeft } from "./rules";
import type { Turn } from "./turn";

export function creature(colour: string) {
  return t(`kraby.creature.${colour}`);
}

export function holdInWords(colour: string | null, hold: number) {
  return colour ? t("kraby.hold.full", { hold, colour: creature(colour) }) : t("kraby.hold.empty", { hold });
}

export function describe(event: TableEvent, ctx: Context) {
  if (event.type !== "tile_slid" && event.type !== "figure_claimed") return null;
  const who = { name: ctx.seatName(event.seat), colour: creature(event.colour) };
  if (event.type === "figure_claimed") return t("kraby.log.claimed", { ...who, hold: event.hold });
  const [row, column] = event.cell;
  return t("kraby.log.slid", {
    ...who,
    side: t(`kraby.from.${event.side}`),
    row: row + 1,
    column: column + 1,
  });
}

export function prompt(table: KrabyTable, ctx: Context) {
  const { phase } = table.state;
  if (table.legal_moves.length > 0 && ctx.mode !== "screen")
    return (phase === "claim" && urgeToClaim(table)) || t(`kraby.prompt.${phase}`);
  if (table.to_act.length === 0) return t("kraby.prompt.full");
  return t(`kraby.prompt.${phase}.other`, { name: shortened(ctx.seatName(table.to_act[0])) });
}

export function words(params: Params) {
  return params.colour ? { ...params, colour: creature(String(params.colour)) } : params;
}

/** For a slide that is not yet chosen. */
export function slideAdvice({ colour, table }: Turn) {
  if (colour) return t("kraby.advice.cell");
  const hasCargo = table.state.holds[table.you ?? 0].some(Boolean);
  return urgeToClaim(table) ?? t(hasCargo ? "kraby.advice.cargo" : "kraby.advice.tile");
}

/** Why the player to act should think of claiming now, or null while waiting costs nothing. */
function urgeToClaim({ state, you }: KrabyTable) {
  const outlook = claimOutlook(state, you ?? 0);
  if (outlook === "impossible" || outlook === "open") return null;
  return t(`kraby.urge.${outlook}`, { count: turnsLeft(state) });
}

export function speak({ state }: KrabyTable, ctx: Context) {
  const { hand, board, values, figures, holds } = state;
  const groups = groupsOf(board).sort((a, b) => b.cells.length - a.cells.length);
  const colours = coloursOf(state).flatMap((colour) => {
    const stall = t("kraby.stall", {
      colour: creature(colour),
      value: values[colour],
      count: figures[colour],
    });
    const sizes = groups.filter((group) => group.colour === colour).map(({ cells }) => cells.length);
    return [`${stall}.`, ...(sizes.length > 0 ? [t("kraby.speak.groups", { sizes: sizes.join(", ") })] : [])];
  });
  const ships = holds.flatMap((cargo, seat) => [
    `${ctx.seatName(seat)}: ${t("kraby.points", { count: scoreOf(state, seat) })}.`,
    ...cargo.flatMap((colour, index) => (colour ? holdInWords(colour, index + 1) : [])),
  ]);
  const tiles = listOf((hand ?? []).map(creature));
  return {
    hand: hand ? t(tiles ? "kraby.speak.hand" : "kraby.speak.no_tiles", { tiles }) : undefined,
    board: [...colours, t("kraby.speak.empty", { count: emptyCells(board) })].join(" "),
    scores: ships.join(" "),
  };
}
