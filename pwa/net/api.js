// Requests to the API, sent again until they are answered. A POST keeps its idempotency key throughout.

import { randomHex } from "../lib/bytes.js";
import { address } from "../lib/navigation.js";
import { forgetToken } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { noteDate } from "./clock.js";
import { dropWithTheLink, noteAnswer, patience, reachable, visible, whenSilentFor } from "./link.js";

const PAUSE_SHARE = 0.1;
const SEND_AGAIN = ["unavailable", "too_many_polls"];
const GATEWAY_FAILURES = [502, 503, 504];

/**
 * @typedef {object} RequestOptions
 * @property {{ token: string } | null} [as] the player who asks; a spectator otherwise
 * @property {unknown} [body] sent as JSON, unless it is the bytes of a JSON file
 * @property {string} [key] the idempotency key, for a POST that outlives the page
 * @property {number} [takes] seconds that the server may hold the request
 * @property {boolean} [poll] dropped while the tab is hidden, to leave connections for other tabs
 * @property {AbortSignal} [signal]
 */

/** @typedef {{ status: number, data: any }} Answer */

export class ApiError extends Error {
  /** @param {{ status: number, code: string, detail?: string, params?: Record<string, any> }} problem */
  constructor({ status, code, detail, params }) {
    super(detail ?? code);
    this.status = status;
    this.code = code;
    this.params = params ?? {};
  }
}

/**
 * @param {string} method
 * @param {string} path under /api/v1
 * @param {RequestOptions} [options]
 * @returns {Promise<any>} the answer's JSON, or null if it has none
 */
export async function api(method, path, options = {}) {
  const body = options.body instanceof ArrayBuffer ? options.body : JSON.stringify(options.body);
  const init = { method, headers: headersFor(method, options), body };
  for (let tries = 0; ; tries++) {
    if (options.poll) await visible();
    options.signal?.throwIfAborted();
    const answer = await attempt(apiUrl(path), init, options, tries);
    options.signal?.throwIfAborted();
    if (answer && !SEND_AGAIN.includes(answer.data?.code)) return accept(answer, options);
    if (options.poll && document.hidden) continue;
    await Promise.all([reachable(), sleep(patience(tries) * PAUSE_SHARE)]);
  }
}

/**
 * For `catch`, where a general refusal has a particular cause, with a message of its own.
 *
 * @param {string} code
 * @param {string} particular
 */
export function reword(code, particular) {
  return (/** @type {unknown} */ error) => {
    if (error instanceof ApiError && error.code === code) error.code = particular;
    throw error;
  };
}

/** @param {string} path under /api/v1 */
export function apiUrl(path) {
  return address(`/api/v1${path}`);
}

/**
 * @param {string} method
 * @param {RequestOptions} options
 */
export function headersFor(method, { as, body, key }) {
  const headers = new Headers();
  if (as) headers.set("Authorization", `Bearer ${as.token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (method === "POST") headers.set("Idempotency-Key", key ?? randomHex());
  return headers;
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {RequestOptions} options
 * @param {number} tries
 * @returns {Promise<Answer | null>} null if no answer came
 */
async function attempt(url, init, { takes = 0, poll, signal }, tries) {
  const over = new AbortController();
  const giveUp = () => over.abort();
  const sentAt = performance.now();
  const stopWaiting = whenSilentFor(takes * 1000 + patience(tries), giveUp);
  signal?.addEventListener("abort", giveUp, { signal: over.signal });
  if (poll) dropWithTheLink(over);
  try {
    const response = await fetch(url, { ...init, cache: "no-store", signal: over.signal });
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("json");
    if (!isJson && GATEWAY_FAILURES.includes(response.status)) return null;
    const data = isJson && text ? JSON.parse(text) : null;
    noteAnswer(sentAt, takes > 0);
    noteDate(response.headers.get("Date"));
    return { status: response.status, data };
  } catch {
    return null;
  } finally {
    stopWaiting();
    over.abort();
  }
}

/**
 * @param {Answer} answer
 * @param {RequestOptions} options
 */
function accept(answer, { as }) {
  if (answer.status < 400) return answer.data;
  if (answer.status === 401 && as) forgetToken(as.token);
  throw new ApiError({ code: "internal_error", ...answer.data, status: answer.status });
}
