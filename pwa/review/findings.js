// Asking for a game's review, and picking from it what a player can learn from.

/** @import { Scene } from "../table/page.js" */
/** @import { Review } from "./types.js" */
import { sleep } from "../lib/time.js";

const ASK_AGAIN_MS = 1000;
const MARK_WIDTH = 0.06;
const COSTLIEST = 3;
/** Less than this would be shown as 0%. */
const LEAST_LOSS = 0.005;

/**
 * @param {Scene} scene
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Review>}
 */
export async function loadReview({ client, signal }, onProgress) {
  for (;;) {
    const answer = await client.ask("GET", "/review", { signal });
    if (answer.progress === undefined) return answer;
    onProgress?.(answer.progress);
    await sleep(ASK_AGAIN_MS);
  }
}

/**
 * The decisions that cost a seat most, worst first. Those that a bot or the clock made for it are left out.
 * A mistake that was made again, such as passing up one claim turn after turn, counts once.
 *
 * @param {Scene} scene
 * @param {Review} review
 * @param {number} seat
 */
export function costliest({ client }, { decisions = [] }, seat) {
  const seen = new Set();
  const isNew = (/** @type {string} */ mistake) => !seen.has(mistake) && seen.add(mistake);
  return decisions
    .filter((decision) => decision.seat === seat && decision.loss >= LEAST_LOSS)
    .filter(({ version }) => client.events[version].by === "player")
    .sort((a, b) => b.loss - a.loss)
    .filter(({ move, best }) => isNew(JSON.stringify([move, best])))
    .slice(0, COSTLIEST);
}

/**
 * Places along a line from 0 to 1, moved so that their marks do not hide each other.
 *
 * @param {number[]} places
 */
export function apart(places) {
  const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const moved = [...places];
  let least = 0;
  for (const [rank, index] of order.entries()) {
    const most = 1 - MARK_WIDTH * (order.length - 1 - rank);
    moved[index] = Math.min(Math.max(places[index], least), most);
    least = moved[index] + MARK_WIDTH;
  }
  return moved;
}
