// The game in sentences: the log, the status line, the spoken keys, and the words in refusals and hints.

import type { Event as TableEvent, VictoryState } from "../../api/schema.d";
import { listOf, t } from "../../ui/words";
import type { Context, Params } from "../contract";
import { shortened } from "../shared/text";
import {
  type Card,
  faceOf,
  shownTrick,
  TRICKS_IN_A_DEAL,
  VICTORY,
  type VictoryTable,
  whyWinning,
} from "./rules";
import { stepOf, Turn } from "./turn";

export function colourName(colour: string) {
  return t(`victory.colour.${colour}`);
}

export function cardName(card: string) {
  if (card === VICTORY) return t("victory.card.victory");
  const { colour, number } = faceOf(card);
  return t("victory.card", { colour: colourName(colour), number });
}

export function describe(event: TableEvent, ctx: Context) {
  const line = (key: string, seat: number, params: Params = {}) =>
    t(`victory.log.${key}`, { name: ctx.seatName(seat), ...words(params, ctx) });

  switch (event.type) {
    case "cards_dealt":
      return line("dealt", event.dealer);
    case "card_played":
      return line("played", event.seat, { card: event.card });
    case "trick_won":
      return line("won", event.seat, {
        card: event.cards.find(({ seat }) => seat === event.seat)?.card ?? "",
      });
    case "push_chosen":
      return line("pushes", event.seat, { rival: ctx.seatName(event.rival) });
    case "pawn_moved":
      return line(event.to_square > event.from_square ? "forward" : "back", event.seat, {
        square: event.to_square,
      });
    case "colour_placed":
      return line("placed", event.seat, { colour: event.colour });
    case "colours_swapped":
      return line("swapped", event.seat, { colour: event.colours[0], other: event.colours[1] });
    default:
      return null;
  }
}

export function prompt(table: VictoryTable, ctx: Context) {
  const { phase, trick, hand } = table.state;
  const step = ctx.mode === "screen" ? null : stepOf(table);
  if (!step) {
    const [seat] = table.to_act;
    return seat === undefined
      ? ""
      : t(`victory.prompt.${phase}.other`, { name: shortened(ctx.seatName(seat)) });
  }
  if (step !== "play") return t(`victory.prompt.${step}`);
  if (trick.length === 0) return t("victory.prompt.lead");

  const led = faceOf(trick[0].card).colour;
  const mustFollow = led !== VICTORY && hand?.some((card) => faceOf(card).colour === led);
  return mustFollow ? t("victory.prompt.follow", { colour: colourName(led) }) : t("victory.prompt.any");
}

export function words(params: Params, ctx: Context) {
  const worded = { ...params };
  if (params.card) worded.card = cardName(String(params.card));
  if (params.colour) worded.colour = colourName(String(params.colour));
  if (params.other) worded.other = colourName(String(params.other));
  if (typeof params.seat === "number") worded.name = shortened(ctx.seatName(params.seat));
  return worded;
}

/** Who has the trick, and why. */
export function caption(state: VictoryState, ctx: Context): { headline: string; why?: string } {
  const { cards, winner, finished } = shownTrick(state);
  const best = cards.find(({ seat }) => seat === winner);
  if (!best) return { headline: t("victory.caption.first", { goal: state.track.goal }) };
  const { code, colour = "", other = "" } = whyWinning(cards, best.card);
  return {
    headline: t(finished ? "victory.caption.won" : "victory.caption.winning", {
      name: shortened(ctx.seatName(best.seat)),
      number: TRICKS_IN_A_DEAL - Math.min(...state.hand_sizes),
      of: TRICKS_IN_A_DEAL,
    }),
    why: t(`victory.why.${code}`, words({ colour, other, card: best.card }, ctx)),
  };
}

/** Why the cards that are not raised cannot be played now. */
export function whyNot({ step, table }: Turn) {
  if (step !== "play") return t(`victory.not_now.${step ?? "turn"}`);
  const led = faceOf(table.state.trick[0].card).colour;
  return t("victory.refusal.must_follow_colour", { colour: colourName(led) });
}

export function speak(table: VictoryTable, ctx: Context) {
  const { hand, scale, pawns, track } = table.state;
  const { headline, why } = caption(table.state, ctx);
  const played = shownTrick(table.state).cards.map(({ seat, card }) =>
    t("victory.log.played", { name: ctx.seatName(seat), card: cardName(card) }),
  );
  const trick = why ? [...played, `${headline}.`, why] : [t("victory.speak.no_trick")];
  const colours = scale.map(colourName).join(", ");
  const squares = pawns.map((square, seat) => `${t("victory.pawn", { name: ctx.seatName(seat), square })}.`);
  return {
    hand: hand ? spokenHand(hand, new Turn(table)) : undefined,
    board: [...trick, t(colours ? "victory.speak.scale" : "victory.speak.no_scale", { colours })].join(" "),
    scores: [...squares, t("victory.speak.goal", { goal: track.goal })].join(" "),
  };
}

function spokenHand(hand: Card[], turn: Turn) {
  if (hand.length === 0) return t("victory.speak.no_cards");
  const held = t("victory.speak.hand", { cards: listOf(hand.map(cardName)) });
  const playable = hand.filter((card) => turn.mayPlay(card));
  if (playable.length === 0 || playable.length === hand.length) return held;
  return `${held} ${t("victory.speak.playable", { cards: playable.map(cardName).join(", ") })}`;
}
