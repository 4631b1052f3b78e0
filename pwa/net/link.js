// Whether the server can be reached. Requests that fail or fall silent wait here for it to come back.

const PROBE_EVERY_MS = 500;
// Probes overlap so that a lost one delays nothing, but stay under the browser's six connections.
const PROBE_TIMEOUT_MS = 2200;
// An outage also kills the browser's idle connections, unnoticed. A volley of hasty probes uses them up.
const VOLLEY_PROBES = 4;
const VOLLEY_TIMEOUT_MS = 400;

/** Fires "lost" when a probe goes unanswered, and "restored" when the server is heard from after that. */
export const link = new EventTarget();

/** @type {(() => void)[]} */
const waiting = [];
let probeTimer = 0;
let isLost = false;

/**
 * Resolves when the server is next heard from, and probes for it until then.
 *
 * @returns {Promise<void>}
 */
export function reachable() {
  if (waiting.length === 0) {
    probeTimer = setInterval(probeAgain, PROBE_EVERY_MS);
    probe(PROBE_TIMEOUT_MS);
    for (let shot = 0; shot < VOLLEY_PROBES; shot++) probe(VOLLEY_TIMEOUT_MS);
  }
  return new Promise((resolve) => waiting.push(resolve));
}

export function heardFromServer() {
  clearInterval(probeTimer);
  for (const resolve of waiting.splice(0)) resolve();
  if (!isLost) return;
  isLost = false;
  link.dispatchEvent(new Event("restored"));
}

/** @returns {Promise<void>} */
export function visible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}

function probeAgain() {
  if (!isLost) link.dispatchEvent(new Event("lost"));
  isLost = true;
  if (!document.hidden) probe(PROBE_TIMEOUT_MS);
}

/** @param {number} timeout */
async function probe(timeout) {
  // The parameter keeps the browser from queueing this probe behind an identical one that hangs.
  const url = `/healthz?probe=${Math.random()}`;
  const options = /** @type {const} */ ({ cache: "no-store", signal: AbortSignal.timeout(timeout) });
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) heardFromServer();
}
