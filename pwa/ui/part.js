// Drawing again only when the facts have changed, because a needless redraw could swallow a tap.

/** @import { Child } from "../types.js" */
import { h, redraw } from "../lib/dom.js";

/** @returns {(facts: unknown) => boolean} whether the facts differ from those that it was last given */
export function changeDetector() {
  let last = "";
  return (facts) => {
    const before = last;
    last = JSON.stringify([facts]);
    return last !== before;
  };
}

/**
 * A piece of a page that keeps itself to that rule.
 *
 * @param {() => unknown} facts
 * @param {() => Child} draw
 */
export function part(facts, draw) {
  const element = h("div", { class: "part" });
  const isNew = changeDetector();
  function update() {
    if (isNew(facts())) redraw(element, draw());
  }
  return { element, update };
}
