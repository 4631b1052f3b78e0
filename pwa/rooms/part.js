/** @import { Child } from "../types.js" */
import { h, redraw } from "../lib/dom.js";

/**
 * A piece of a page that is drawn again only when its facts change: a needless redraw could swallow a tap.
 *
 * @param {() => unknown} facts
 * @param {() => Child} draw
 */
export function part(facts, draw) {
  const element = h("div", { class: "room-part" });
  let drawn = "";
  function update() {
    const now = JSON.stringify([facts()]);
    if (now !== drawn) redraw(element, draw());
    drawn = now;
  }
  return { element, update };
}
