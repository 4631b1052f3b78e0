import { useMemo } from "preact/hooks";
import { keepLastSeen, lastSeen } from "../../state/last-seen";
import { useLoad } from "../../ui/loading";
import { complain } from "../../ui/toast";

/**
 * Something that is not on the feed: as last seen, and then as read at each `revision` of the overview.
 * It is first read after the feed has begun, so that nothing can happen unheard between the two.
 */
export function useRemembered<Value>(
  name: string,
  read: (signal: AbortSignal) => Promise<Value>,
  revision: number,
  inputs: unknown[] = [],
): Value | null {
  const kept = useMemo(() => lastSeen<Value>(name), [name]);

  async function load(signal: AbortSignal) {
    if (revision === 0) return null;
    try {
      const fresh = await read(signal);
      keepLastSeen(name, fresh);
      return fresh;
    } catch (error) {
      complain(error);
      return lastSeen<Value>(name);
    }
  }
  return useLoad(load, [name, revision, ...inputs]).value ?? kept;
}
