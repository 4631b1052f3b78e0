import { useRef, useState } from "preact/hooks";

/** Runs one action at a time: a second tap, while the first is at work, does nothing. */
export function useBusy(): [busy: true | undefined, run: (action: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(action: () => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await action();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy || undefined, run];
}
