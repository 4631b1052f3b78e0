import { computed, type ReadonlySignal } from "@preact/signals";
import { dequal } from "dequal/lite";

/** Like `computed`, for data that is parsed afresh: it keeps its last value for as long as that is equal. */
export function steady<T>(read: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = read();
    if (!dequal(last, next)) last = next;
    return last;
  });
}
