/** Keeps the display on until `signal` aborts, where the browser allows it. */
export function keepAwake(signal: AbortSignal): void {
  let lock: WakeLockSentinel | null | undefined;

  // The browser lets go of the lock whenever the tab is hidden.
  async function acquire() {
    if (document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
  }

  document.addEventListener("visibilitychange", acquire, { signal });
  signal.addEventListener("abort", () => lock?.release());
  acquire();
}
