// Waiting, in a component, for code or for an answer.

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { complain } from "./toast";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** Loads when the component appears and when an input changes. `signal` aborts once the answer is of no more use. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    const over = new AbortController();
    load(over.signal).then(
      (value) => over.signal.aborted || setLoaded({ value }),
      (error) => over.signal.aborted || setLoaded({ error }),
    );
    return () => over.abort();
  }, inputs);
  return loaded;
}

/** A component whose code is fetched when it is first drawn. Nothing shows until then. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    useLoad(async () => (known ??= await load().catch((error) => void complain(error))), []);
    const Component = known;
    return Component ? <Component {...props} /> : null;
  };
}
