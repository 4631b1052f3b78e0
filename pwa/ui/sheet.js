/** @import { Child } from "../types.js" */
import { h as vnode } from "preact";
import { h } from "../lib/dom.js";
import { openSheet as open } from "../src/ui/sheet";

export { closeSheets, confirmFirst } from "../src/ui/sheet";

/** @type {(title: string, ...content: Child[]) => any} */
export const openSheet = (title, ...content) => {
  const nodes = [...h("div", null, content).childNodes];
  const ref = (/** @type {Element | null} */ place) => place?.append(...nodes);
  const { close, closed } = open(title, () => vnode("div", { class: "part", ref }));
  return {
    close,
    addEventListener: (/** @type {string} */ _, /** @type {() => void} */ listener) => closed.then(listener),
  };
};
