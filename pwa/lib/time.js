export * from "../src/ui/time";

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Calls `action` again and again until `signal` aborts.
 *
 * @param {number} milliseconds
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
export function every(milliseconds, action, signal) {
  const timer = setInterval(action, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
