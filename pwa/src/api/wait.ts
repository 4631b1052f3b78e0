import { effect, untracked } from "@preact/signals";

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves once a condition on signals holds. */
export function until(condition: () => boolean): Promise<void> {
  return new Promise<void>((resolve) => {
    effect(function () {
      if (!condition()) return;
      resolve();
      this.dispose();
    });
  });
}

/** Calls `action` each time that a condition on signals turns true, until `signal` aborts. */
export function whenever(condition: () => boolean, action: () => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  let held = true;
  const stop = effect(() => {
    const hasTurned = !held;
    held = condition();
    if (held && hasTurned) untracked(action);
  });
  signal?.addEventListener("abort", stop);
}

/** A controller that also aborts with `parent`. Abort it when done, which lets go of the parent. */
export function abortsWith(parent?: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent?.aborted) child.abort(parent.reason);
  parent?.addEventListener("abort", () => child.abort(parent.reason), { signal: child.signal });
  return child;
}
