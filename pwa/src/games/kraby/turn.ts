// A turn in the making: what the player has chosen so far, and the move that it adds up to.

import type { ClaimMove, Move, SlideMove } from "../../api/schema.d";
import type { Hint } from "../contract";
import type { Moments } from "../shared/Tip";
import {
  type Cell,
  type Claim,
  type Colour,
  claimFault,
  emptyCells,
  hasForbiddenLanding,
  type KrabyTable,
  type Landing,
  landingOf,
  sameCell,
  turnsLeft,
  valueWith,
} from "./rules";

/** A finger covers more than a cell of the big board, so a near miss counts. In cells. */
const REACH = 1.3;
const TURNS_OF_WARNING = 5;

export interface Choice {
  /** A place in the hand. */
  tile?: number;
  landing?: Landing;
  figure?: Colour;
  hold?: number;
  hint?: Hint;
}

/** What this player is asked for, if anything. */
function stepOf({ legal_moves: moves, state }: KrabyTable) {
  return moves.length > 0 ? state.phase : null;
}

/** Reads the same for as long as the player faces the same decision. */
export function decisionOf(table: KrabyTable) {
  return [stepOf(table), emptyCells(table.state.board), table.state.hand].join(" ");
}

export function choiceFor(move: Move, { state: { board, hand } }: KrabyTable): Choice {
  if (move.type === "claim") return { figure: move.colour, hold: move.hold };
  if (move.type !== "slide") return {};
  return { tile: hand?.indexOf(move.colour), landing: landingOf(board, move) ?? undefined };
}

export class Turn {
  readonly step;
  readonly landings;
  /** That of the chosen tile. */
  readonly colour;
  /** What the chosen slide would do to its colour's value. */
  readonly preview;

  constructor(
    readonly table: KrabyTable,
    readonly choice: Choice = {},
  ) {
    const { board, values, hand } = table.state;
    const colour = choice.tile === undefined ? undefined : hand?.[choice.tile];
    this.step = stepOf(table);
    this.landings = landingsOf(table);
    this.colour = colour;
    this.preview = colour &&
      choice.landing && {
        colour,
        before: values[colour],
        after: valueWith(board, choice.landing.cell, colour),
      };
  }

  /** Null while a choice is missing. */
  get move(): SlideMove | ClaimMove | null {
    const { landing, figure, hold } = this.choice;
    if (landing && this.colour)
      return { type: "slide", colour: this.colour, side: landing.side, line: landing.line };
    return figure && hold ? { type: "claim", colour: figure, hold } : null;
  }

  landingAt(cell: Cell) {
    return this.landings.find((landing) => sameCell(landing.cell, cell));
  }

  /** `touch` is in fractions of cells. */
  landingNear([row, column]: Cell) {
    const away = ({ cell }: Landing) => Math.hypot(cell[0] - row, cell[1] - column);
    return this.landings
      .filter((landing) => away(landing) <= REACH)
      .sort((a, b) => away(a) - away(b))
      .at(0);
  }

  faultOf(claim: Claim) {
    return claimFault(this.table.state, this.table.you ?? 0, claim);
  }

  /** The chosen hold is kept if it can take this figure too. */
  withFigure(colour: Colour): Choice {
    const { hold } = this.choice;
    return { figure: colour, hold: this.faultOf({ colour, hold }) ? undefined : hold };
  }

  /** The moment at which each rule first matters to a player. */
  get tips(): Moments {
    const { state, you } = this.table;
    const { board, holds } = state;
    if (this.step === "claim") {
      return {
        "kraby.tip.claim": true,
        "kraby.tip.rival": holds.some((ship, seat) => seat !== you && ship.some(Boolean)),
      };
    }
    if (this.step !== "slide") return {};
    const round = Math.floor((board.flat().filter(Boolean).length - 1) / holds.length);
    return {
      "kraby.tip.slide": round === 0,
      "kraby.tip.groups": round === 1,
      "kraby.tip.gaps": hasForbiddenLanding(board),
      "kraby.tip.end": turnsLeft(state) === TURNS_OF_WARNING,
    };
  }
}

/** The cells where a tile may stop, in reading order. Of two ways to one cell, the shorter is kept. */
function landingsOf({ legal_moves: moves, state }: KrabyTable) {
  const landings = moves.flatMap((move) => (move.type === "slide" && landingOf(state.board, move)) || []);
  landings.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1] || a.path.length - b.path.length);
  return landings.filter((landing, index) => !sameCell(landings[index - 1]?.cell, landing.cell));
}
