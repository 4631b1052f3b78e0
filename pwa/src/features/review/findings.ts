// Asking for a game's review, and picking from it what a player can learn from.

import type { Decision, Event, Review, ReviewProgress, Seat } from "../../api/schema";
import { sleep } from "../../api/wait";
import type { TableSource } from "../../state/table/source";

const ASK_AGAIN_MS = 1000;
const MARK_WIDTH = 0.06;
const COSTLIEST = 3;
/** Less than this would be shown as 0%. */
const LEAST_LOSS = 0.005;

export async function loadReview(
  source: TableSource,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Review> {
  for (;;) {
    const answer = await source.review();
    if (!isUnderWay(answer)) return answer;
    onProgress?.(answer.progress);
    await sleep(ASK_AGAIN_MS);
    signal.throwIfAborted();
  }
}

function isUnderWay(answer: Review | ReviewProgress): answer is ReviewProgress {
  return answer.progress !== undefined;
}

/**
 * The decisions that cost a seat's player most, worst first. Those that a stand-in, the clock or an earlier
 * holder of the seat made are left out. A mistake that was made again counts once.
 */
export function costliest(
  { decisions = [] }: Review,
  { seat, bot, earlier }: Pick<Seat, "seat" | "bot" | "earlier">,
  events: readonly Partial<Event>[],
): Decision[] {
  const since = earlier.at(-1)?.until_version ?? 0;
  const mistakeOf = (decision: Decision) => decision.repeats ?? decision.version;
  return decisions
    .filter((decision) => decision.seat === seat && decision.loss >= LEAST_LOSS)
    .filter(({ version }) => version >= since && (bot || events[version].by === "player"))
    .sort((a, b) => b.loss - a.loss)
    .filter((decision, _, all) => decision === all.find((other) => mistakeOf(other) === mistakeOf(decision)))
    .slice(0, COSTLIEST);
}

/** Places along a line from 0 to 1, moved so that their marks do not hide each other. */
export function apart(places: number[]): number[] {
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
