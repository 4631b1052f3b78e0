// Whether the server can be reached, and how long it takes. Requests that fail or fall silent wait here.

import { address } from "../lib/navigation.js";
import { sleep } from "../lib/time.js";

const ROUND_TRIPS_KEPT = 5;
const LEAST_PATIENCE_MS = 1000;
const MOST_PATIENCE_MS = 32_000;
const HASTY_PROBE_MS = 500;
// An outage also kills the browser's idle connections, unnoticed. The first probes go in pairs to use them up.
const PAIRED_ROUNDS = 2;

/** Fires "lost" when a probe goes unanswered, and "restored" when the server is heard from after that. */
export const link = new EventTarget();

/** @type {number[]} */
let roundTrips = [];
/** @type {Set<{ since: number, resolve: () => void }>} */
const waiting = new Set();
/** @type {AbortController | null} */
let probing = null;
let heardAt = 0;
let isLost = false;

/**
 * How long an answer may take before it is overdue.
 *
 * @param {number} [tries] that have gone unanswered already
 */
export function patience(tries = 0) {
  return Math.min((LEAST_PATIENCE_MS + 2 * roundTrip()) * 2 ** tries, MOST_PATIENCE_MS);
}

/**
 * Resolves when a request sent from now on is answered, and probes until then.
 *
 * @returns {Promise<void>}
 */
export function reachable() {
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
 * @param {number} milliseconds
 * @param {() => void} giveUp
 * @returns {() => void} to call when the answer has come
 */
export function whenSilentFor(milliseconds, giveUp) {
  let isAwaited = true;
  const timer = setTimeout(() => reachable().then(() => isAwaited && giveUp()), milliseconds);
  return () => {
    isAwaited = false;
    clearTimeout(timer);
  };
}

/**
 * @param {number} sentAt on the clock of `performance.now()`
 * @param {boolean} [wasHeld] by the server, so that its time says nothing about the link
 */
export function noteAnswer(sentAt, wasHeld = false) {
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
  if (isLost) link.dispatchEvent(new Event("restored"));
  isLost = false;
}

/** @returns {Promise<void>} */
export function visible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}

/**
 * Drops a poll that is no longer worth its connection, or whose connection is in doubt.
 *
 * @param {AbortController} poll
 */
export function dropWithTheLink(poll) {
  const drop = () => poll.abort();
  document.addEventListener("visibilitychange", drop, { signal: poll.signal });
  addEventListener("offline", drop, { signal: poll.signal });
  link.addEventListener("restored", drop, { signal: poll.signal });
}

/** The median of the latest, so that one answer held up by an outage does not count. */
function roundTrip() {
  return [...roundTrips].sort((a, b) => a - b)[Math.floor((roundTrips.length - 1) / 2)] ?? 0;
}

/**
 * One probe at a time is given ever longer, so that however slow the link or the phone, one gets through.
 *
 * @param {AbortSignal} signal
 */
async function probePatiently(signal) {
  for (let tries = 2; !signal.aborted; tries++) {
    await Promise.all([probe(patience(tries), signal), sleep(HASTY_PROBE_MS)]);
    await visible();
  }
}

/**
 * Beside it, short ones find the end of an outage soon. All of them together take at most three of the
 * browser's six connections.
 *
 * @param {AbortSignal} signal
 */
async function probeHastily(signal) {
  for (let round = 0; !signal.aborted; round++) {
    const began = performance.now();
    const limit = HASTY_PROBE_MS + 2 * roundTrip();
    if (round > 0) probe(limit, signal);
    if (round > 0 && round <= PAIRED_ROUNDS) probe(limit, signal);
    await sleep(limit);
    if (!signal.aborted && !isLost && heardAt < began) {
      isLost = true;
      link.dispatchEvent(new Event("lost"));
    }
    await visible();
  }
}

/**
 * @param {number} limit in milliseconds
 * @param {AbortSignal} signal
 */
async function probe(limit, signal) {
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), limit);
  signal.addEventListener("abort", () => over.abort(), { signal: over.signal });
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
