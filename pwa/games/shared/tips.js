// One short tip for each rule, shown once on a device, at the moment that the rule first matters.

import { fill, h } from "../../lib/dom.js";
import { store, stored } from "../../lib/storage.js";

/** @import { BoardContext } from "../../types.js" */

export class Tips {
  element = h("div", { class: "tip", hidden: true });

  #ctx;
  /** @type {string | undefined} */
  #showing;

  /** @param {BoardContext} ctx */
  constructor(ctx) {
    this.#ctx = ctx;
  }

  /**
   * Shows the first tip that is new to this device. It stays until it is dismissed or its moment is over.
   *
   * @param {Record<string, unknown>} moments by a tip's message, whether it matters now
   */
  offer(moments) {
    if (this.#showing && moments[this.#showing]) return;
    this.#dismiss();
    const { mode, teaching } = this.#ctx;
    if (teaching || mode === "screen" || mode === "replay") return;
    const { learnt = [] } = stored();
    this.#showing = Object.keys(moments).find((tip) => moments[tip] && !learnt.includes(tip));
    if (!this.#showing) return;
    const close = { type: "button", "aria-label": this.#ctx.t("tip.close"), onclick: () => this.#dismiss() };
    fill(this.element, h("p", { role: "note" }, this.#ctx.t(this.#showing)), h("button", close, "✕"));
    this.element.hidden = false;
  }

  #dismiss() {
    if (this.#showing) learn(this.#showing);
    this.#showing = undefined;
    this.element.hidden = true;
  }
}

/** @param {string} topic a tip or a lesson, which this device need not be offered again */
export function learn(topic) {
  store({ learnt: [...new Set(stored().learnt).add(topic)] });
}
