/** @import { Visit } from "./types.js" */
import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * @param {string} path
 * @param {() => Promise<{ show(visit: Visit): unknown }>} load
 */
export function old(path, load) {
  return async (/** @type {string} */ argument) => {
    const page = await load();
    return h(function OldPage() {
      const [error, fail] = useState();
      useLayoutEffect(() => {
        const root = /** @type {HTMLElement} */ (document.getElementById("app"));
        const leaving = new AbortController();
        const { signal } = leaving;
        function leave() {
          if (signal.aborted) return;
          leaving.abort();
          root.replaceChildren();
          root.className = "";
        }
        (async () => page.show({ root, path, argument, signal }))().catch((error) => {
          if (signal.aborted) return;
          leave();
          fail(error);
        });
        return leave;
      }, []);
      if (error) throw error;
      return null;
    }, null);
  };
}
