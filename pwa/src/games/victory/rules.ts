// As much of the rules as the board needs to point things out. What is legal is always the server's word.

import type { PlaceMove, PlayedCard, PlayMove, Table, VictoryResult, VictoryState } from "../../api/schema.d";

export type VictoryTable = Table & { state: VictoryState; result: VictoryResult | null };
export type Colour = PlaceMove["colour"];
export type Card = PlayMove["card"];

export const COLOURS: Colour[] = ["blue", "green", "orange", "purple", "red", "yellow"];
export const VICTORY = "victory";
export const TRICKS_IN_A_DEAL = 7;

export function faceOf(card: string) {
  const [colour, number] = card.split("-");
  return { colour, number: Number(number) };
}

/** The card that would take the trick as it stands. `trick` has at least one, in the order played. */
export function winningCard(trick: PlayedCard[], scale: Colour[]) {
  const victory = trick.findLast(({ card }) => card === VICTORY);
  if (victory) return victory;
  const weakestFirst = [faceOf(trick[0].card).colour, ...scale];
  const strength = ({ card }: PlayedCard) => weakestFirst.lastIndexOf(faceOf(card).colour);
  return [...trick].sort(
    (a, b) => strength(b) - strength(a) || faceOf(b.card).number - faceOf(a.card).number,
  )[0];
}

/**
 * Why a card takes a trick. It needs no scale, which may have changed since: a winner of another colour
 * than the one led can only have won by it.
 */
export function whyWinning(
  trick: PlayedCard[],
  best: Card,
): { code: string; colour?: string; other?: string } {
  const faces = trick.map(({ card }) => faceOf(card));
  const { colour, number } = faceOf(best);
  const hasTwin = faces.filter((face) => face.colour === colour).length > 1;
  if (best === VICTORY) return { code: hasTwin ? "last_victory" : "victory" };
  if (faces.length === 1) return { code: "led", colour };

  const [highestOther] = faces.filter((face) => face.colour !== colour).sort((a, b) => b.number - a.number);
  const other = highestOther?.colour;
  if (colour !== faces[0].colour) return { code: hasTwin ? "scale_highest" : "scale", colour, other };
  return { code: highestOther?.number >= number ? "not_outranked" : "highest", colour, other };
}

/** The trick to show. A finished one stays up until the next card is led. */
export function shownTrick({ trick, last_trick: lastTrick, scale }: VictoryState) {
  if (trick.length > 0) return { cards: trick, winner: winningCard(trick, scale).seat, finished: false };
  return { cards: lastTrick?.cards ?? [], winner: lastTrick?.winner, finished: lastTrick !== null };
}

/** The nearest free square from a seat's pawn. The start has room for all. */
export function freeSquare(pawns: number[], seat: number, direction: 1 | -1) {
  let square = pawns[seat] + direction;
  while (square > 0 && pawns.includes(square)) square += direction;
  return square;
}
