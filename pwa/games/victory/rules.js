// As much of the rules as the board needs to point things out. What is legal is always the server's word.

/** @import { PlayedCard } from "./types.js" */

export const COLOURS = ["blue", "green", "orange", "purple", "red", "yellow"];
export const VICTORY = "victory";
export const TRICKS_IN_A_DEAL = 7;

/** @param {string} card */
export function faceOf(card) {
  const [colour, number] = card.split("-");
  return { colour, number: Number(number) };
}

/**
 * The card that would take the trick as it stands.
 *
 * @param {PlayedCard[]} trick at least one card, in the order played
 * @param {string[]} scale
 */
export function winningCard(trick, scale) {
  const victory = trick.filter(({ card }) => card === VICTORY).at(-1);
  if (victory) return victory;
  const weakestFirst = [faceOf(trick[0].card).colour, ...scale];
  const strength = (/** @type {PlayedCard} */ { card }) => weakestFirst.lastIndexOf(faceOf(card).colour);
  return [...trick].sort(
    (a, b) => strength(b) - strength(a) || faceOf(b.card).number - faceOf(a.card).number,
  )[0];
}

/**
 * Why a card takes a trick. It needs no scale, which may have changed since: a winner of another colour
 * than the one led can only have won by it.
 *
 * @param {PlayedCard[]} trick
 * @param {string} best
 * @returns {{code: string, colour?: string, other?: string}}
 */
export function whyWinning(trick, best) {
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

/**
 * The nearest free square from a seat's pawn. The start has room for all.
 *
 * @param {number[]} pawns
 * @param {number} seat
 * @param {1 | -1} direction
 */
export function freeSquare(pawns, seat, direction) {
  let square = pawns[seat] + direction;
  while (square > 0 && pawns.includes(square)) square += direction;
  return square;
}
