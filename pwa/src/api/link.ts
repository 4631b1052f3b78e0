// Whether the server can be reached, and how long it takes. Requests that fail or fall silent wait here.

import { type ReadonlySignal, signal } from "@preact/signals";
import { address } from "./address";
import { abortsWith, sleep, until, whenever } from "./wait";

const ROUND_TRIPS_KEPT = 5;
const LEAST_PATIENCE_MS = 1000;
const MOST_PATIENCE_MS = 32_000;
const HASTY_PROBE_MS = 500;
// An outage also kills the browser's idle connections, unnoticed. The first probes go in pairs to use them up.
const PAIRED_ROUNDS = 2;

const lost = signal(false);
const shown = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (shown.value = !document.hidden));

/** True from when a probe goes unanswered until the server is next heard from. */
export const linkLost: ReadonlySignal<boolean> = lost;
export const pageVisible: ReadonlySignal<boolean> = shown;

let roundTrips: number[] = [];
const waiting = new Set<{ since: number; resolve: () => void }>();
let probing: AbortController | null = null;
let heardAt = 0;

export function visible(): Promise<void> {
  return until(() => shown.value);
}

export function onRestored(action: () => void, signal?: AbortSignal): void {
  whenever(() => !lost.value, action, signal);
}

/** How long an answer may take before it is overdue, after so many tries that had none. */
export function patience(tries = 0): number {
  return Math.min((LEAST_PATIENCE_MS + 2 * roundTrip()) * 2 ** tries, MOST_PATIENCE_MS);
}

/** Resolves when a request sent from now on is answered, and probes until then. */
export function reachable(): Promise<void> {
  return new Promise((resolve) => {
    waiting.add({ since: performance.now(), resolve });
    if (probing) return;
    probing = new AbortController();
    probePatiently(probing.signal);
    probeHastily(probing.signal);
  });
}

/**
 * A link can go silent without closing, so what is overdue is given up. But that is only once a later
 * request has got through: on a link that is merely slow, the awaited answer comes first.
 *
 * @returns what to call when the answer has come
 */
export function whenSilentFor(milliseconds: number, giveUp: () => void): () => void {
  let isAwaited = true;
  const timer = setTimeout(() => reachable().then(() => isAwaited && giveUp()), milliseconds);
  return () => {
    isAwaited = false;
    clearTimeout(timer);
  };
}

/**
 * @param sentAt on the clock of `performance.now()`
 * @param wasHeld by the server, so that its time says nothing about the link
 */
export function noteAnswer(sentAt: number, wasHeld = false): void {
  heardAt = performance.now();
  if (!wasHeld) roundTrips = [...roundTrips, heardAt - sentAt].slice(-ROUND_TRIPS_KEPT);
  for (const waiter of waiting) {
    if (waiter.since > sentAt) continue;
    waiting.delete(waiter);
    waiter.resolve();
  }
  if (waiting.size === 0) {
    probing?.abort();
    probing = null;
  }
  lost.value = false;
}

/** Drops a poll that is no longer worth its connection, or whose connection is in doubt. */
export function dropWithTheLink(poll: AbortController): void {
  const drop = () => poll.abort();
  whenever(() => !shown.value, drop, poll.signal);
  onRestored(drop, poll.signal);
  addEventListener("offline", drop, { signal: poll.signal });
}

/** The median of the latest, so that one answer held up by an outage does not count. */
function roundTrip(): number {
  return [...roundTrips].sort((a, b) => a - b)[Math.floor((roundTrips.length - 1) / 2)] ?? 0;
}

/** One probe at a time is given ever longer, so that however slow the link or the phone, one gets through. */
async function probePatiently(signal: AbortSignal) {
  for (let tries = 2; !signal.aborted; tries++) {
    await Promise.all([probe(patience(tries), signal), sleep(HASTY_PROBE_MS)]);
    await visible();
  }
}

/** Beside it, short ones find the end of an outage soon. Together they take at most three connections. */
async function probeHastily(signal: AbortSignal) {
  for (let round = 0; !signal.aborted; round++) {
    const began = performance.now();
    const limit = HASTY_PROBE_MS + 2 * roundTrip();
    if (round > 0) probe(limit, signal);
    if (round > 0 && round <= PAIRED_ROUNDS) probe(limit, signal);
    await sleep(limit);
    if (!signal.aborted && heardAt < began) lost.value = true;
    await visible();
  }
}

async function probe(limitMs: number, signal: AbortSignal) {
  const over = abortsWith(signal);
  const timer = setTimeout(() => over.abort(), limitMs);
  const sentAt = performance.now();
  // The parameter keeps the browser from queueing this probe behind an identical one that hangs.
  const url = address(`/healthz?probe=${Math.random()}`);
  const response = await fetch(url, { method: "HEAD", cache: "no-store", signal: over.signal }).catch(
    () => null,
  );
  clearTimeout(timer);
  over.abort();
  if (response?.ok) noteAnswer(sentAt);
}
