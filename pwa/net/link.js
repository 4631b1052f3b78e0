// Whether the server can be reached. Requests that fail or fall silent wait here for it to come back.

const PROBE_EVERY_MS = 500;
// Probes overlap so that a lost one delays nothing, but stay under the browser's six connections.
const PROBE_TIMEOUT_MS = 2200;

/** Fires "lost" when a probe goes unanswered, and "restored" when one gets through after that. */
export const link = new EventTarget();

/** @type {Promise<void> | null} */
let probing = null;

/** Resolves once the server has answered a fresh request. */
export function reachable() {
  probing ??= probeUntilAnswered().finally(() => {
    probing = null;
  });
  return probing;
}

/** @returns {Promise<void>} */
export function visible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}

/** @returns {Promise<void>} */
function probeUntilAnswered() {
  return new Promise((resolve) => {
    let lost = false;
    const timer = setInterval(() => {
      if (!lost) link.dispatchEvent(new Event("lost"));
      lost = true;
      if (!document.hidden) probe();
    }, PROBE_EVERY_MS);

    async function probe() {
      if (!(await answers())) return;
      clearInterval(timer);
      if (lost) link.dispatchEvent(new Event("restored"));
      lost = false;
      resolve();
    }
    probe();
  });
}

async function answers() {
  // The parameter keeps the browser from queueing this probe behind an identical one that hangs.
  const url = `/healthz?probe=${Date.now()}`;
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return response.ok;
  } catch {
    return false;
  }
}
