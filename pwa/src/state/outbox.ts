// A move is kept on the device until the server has answered it, whichever page is open meanwhile.

import { signal } from "@preact/signals";
import { randomHex } from "../api/bytes";
import { ApiError, api } from "../api/client";
import { resets } from "../api/feed";
import { pageVisible, visible } from "../api/link";
import { abortsWith, whenever } from "../api/wait";
import { type KeptMove, latest, noteTable, store } from "./storage";
import { dropOldLooks } from "./upgrading";

// Any later, and the player may have looked away, trusting the move to be made.
const STILL_LOOKING_MS = 2000;

/** A move on its way. */
export interface Delivery {
  kept: KeptMove;
  /**
   * The table's version with the move made. A prompt refusal rejects it. A late one gives null, and is left
   * in `lateRefusal` and in the table's notes. A watched move that was given up gives null too.
   */
  answer: Promise<number | null>;
}

interface Circumstances {
  /** Aborts when the table's page is left. */
  page: AbortSignal;
  /** The move starts a clock on what it shows, so it is never kept: it goes only while its player watches. */
  watched?: boolean;
}

/** The latest move that was refused when its player was no longer looking. */
export const lateRefusal = signal<KeptMove | null>(null);

/** The latest at each table. */
const deliveries = new Map<string, Delivery>();
// Their versions belong to a history that the server no longer has.
resets.subscribe(() => deliveries.clear());

export function sendMove(move: Omit<KeptMove, "key" | "madeAt">, { page, watched }: Circumstances): Delivery {
  const kept = { ...move, key: randomHex(), madeAt: Date.now() };
  if (watched) return track(kept, postWhileWatched(kept, page));
  store({ outbox: [...others(kept), kept] });
  return deliver(kept, page);
}

/** Sends what an earlier visit left unanswered. */
export function resendMoves(): void {
  dropOldLooks();
  for (const kept of latest().outbox ?? []) if (!deliveries.has(kept.table)) deliver(kept);
}

export function latestDelivery(tableId: string): Delivery | undefined {
  resendMoves();
  return deliveries.get(tableId);
}

function deliver(kept: KeptMove, page?: AbortSignal) {
  const answer = post(kept, page).finally(() => store({ outbox: others(kept) }));
  return track(kept, answer);
}

function track(kept: KeptMove, answer: Delivery["answer"]): Delivery {
  const delivery = { kept, answer };
  deliveries.set(kept.table, delivery);
  return delivery;
}

function postWhileWatched(kept: KeptMove, page: AbortSignal) {
  const watching = abortsWith(page);
  const stop = () => watching.abort();
  whenever(() => !pageVisible.value, stop, watching.signal);
  // A request that waits for the link learns of the abort only when the link is back.
  const givenUp = new Promise<null>((resolve) =>
    watching.signal.addEventListener("abort", () => resolve(null)),
  );
  return Promise.race([givenUp, post(kept, page, watching.signal)]).finally(stop);
}

async function post(kept: KeptMove, page?: AbortSignal, signal?: AbortSignal) {
  const { key, table, player, madeAt, body } = kept;
  const { player: owner, guests } = latest();
  const as = [owner, ...guests].find((each) => each?.id === player);
  try {
    if (!as) throw new ApiError({ status: 401, code: "bad_token" });
    const params = { path: { table_id: table } };
    return (await api.post("/tables/{table_id}/moves", { as, params, body, key, signal })).version;
  } catch (error) {
    if (signal?.aborted) return null;
    const isSeen = page && !page.aborted && pageVisible.peek() && Date.now() - madeAt < STILL_LOOKING_MS;
    if (isSeen || !(error instanceof ApiError)) throw error;
    const { status, code, message: detail, params } = error;
    noteTable(table, { refusal: { status, code, detail, params } });
    await visible();
    lateRefusal.value = kept;
    return null;
  }
}

function others({ key }: KeptMove) {
  return (latest().outbox ?? []).filter((each) => each.key !== key);
}
