// A decision in the making: a card is lifted, and a push, a new colour or a swap is previewed.

import type { Move } from "../../api/schema.d";
import type { Hint } from "../contract";
import type { Moments } from "../shared/Tip";
import { type Card, type Colour, faceOf, freeSquare, VICTORY, type VictoryTable } from "./rules";

export interface Choice {
  /** The place in the hand of the card that is ready to be played. */
  lifted?: number;
  /** Those picked to place or swap. */
  colours?: Colour[];
  /** The seat picked to push. With none, the pawn advances. */
  rival?: number;
  hint?: Hint;
}

/** What this player is asked for, if anything. */
export function stepOf({ legal_moves: [first], state: { phase } }: VictoryTable) {
  if (!first) return null;
  if (phase !== "scale") return phase;
  return first.type === "swap" ? "swap" : "place";
}

/** Reads the same for as long as the player faces the same decision. */
export function decisionOf(table: VictoryTable) {
  const { hand, trick, pawns, scale } = table.state;
  return [stepOf(table), hand, trick.length, pawns, scale].join(" ");
}

export function choiceFor(move: Move, { state }: VictoryTable): Choice {
  if (move.type === "play") return { lifted: state.hand?.indexOf(move.card) };
  if (move.type === "place") return { colours: [move.colour] };
  if (move.type === "swap") return { colours: move.colours };
  return move.type === "push" ? { rival: move.seat } : {};
}

export class Turn {
  readonly step;
  readonly colours;

  constructor(
    readonly table: VictoryTable,
    readonly choice: Choice = {},
  ) {
    this.step = stepOf(table);
    this.colours = choice.colours ?? [];
  }

  /** The move that the strip's button would make, or null while a pick is missing. */
  get move(): Move | null {
    const { step, colours } = this;
    const { rival } = this.choice;
    if (step === "advance") return rival === undefined ? { type: "advance" } : { type: "push", seat: rival };
    if (step === "place" && colours.length === 1) return { type: "place", colour: colours[0] };
    if (step === "swap" && colours.length === 2) return { type: "swap", colours };
    return null;
  }

  /** The scale as the move would leave it. */
  get scale() {
    const { scale } = this.table.state;
    const [one, other] = this.colours;
    if (this.move?.type === "place") return [...scale, one];
    if (this.move?.type !== "swap") return scale;
    return scale.map((colour) => ({ [one]: other, [other]: one })[colour] ?? colour);
  }

  /** The pawn that the move would shift, and where to. */
  get pawnMove() {
    const { you, state } = this.table;
    if (this.step !== "advance" || you === null) return null;
    const seat = this.choice.rival ?? you;
    return { seat, square: freeSquare(state.pawns, seat, seat === you ? 1 : -1) };
  }

  mayPlay(card: Card) {
    return this.table.legal_moves.some((move) => move.type === "play" && move.card === card);
  }

  mayPush(seat: number) {
    return this.table.legal_moves.some((move) => move.type === "push" && move.seat === seat);
  }

  withColour(colour: Colour): Choice {
    const { colours, step } = this;
    if (step === "place") return { colours: [colour] };
    if (colours.includes(colour)) return { colours: colours.filter((picked) => picked !== colour) };
    return { colours: colours.length === 1 ? [...colours, colour] : [colour] };
  }

  withRival(rival: number | undefined): Choice {
    return rival === this.choice.rival ? {} : { rival };
  }

  /** The moment at which each rule first matters to a player. */
  get tips(): Moments {
    const { step, table } = this;
    if (step === "place" || step === "swap") return { [`victory.tip.${step}`]: true };
    if (step !== "play") return {};

    const { trick, scale, pawns, track, hand } = table.state;
    const colours = (hand ?? []).map((card) => faceOf(card).colour);
    const led = trick.length > 0 ? faceOf(trick[0].card).colour : null;
    const isAsked = led !== null && led !== VICTORY;
    const square = pawns[table.you ?? 0];
    return {
      "victory.tip.lead": led === null,
      "victory.tip.follow": isAsked && colours.includes(led),
      "victory.tip.discard": isAsked && !colours.includes(led),
      "victory.tip.scale": scale.length > 0,
      "victory.tip.victory": colours.includes(VICTORY),
      "victory.tip.jump": pawns.includes(square + 1),
      "victory.tip.red": Boolean(track.red_squares?.includes(square)),
    };
  }
}
