import { computed, type ReadonlySignal } from "@preact/signals";

/** Like `computed`, for data that is parsed afresh: it keeps its last value for as long as that is equal. */
export function steady<T>(read: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = read();
    if (!isEqual(last, next)) last = next;
    return last;
  });
}

/** For what JSON can hold. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([key, value]) => isEqual(value, Reflect.get(other, key)))
  );
}
