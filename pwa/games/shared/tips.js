// One short tip for each rule, shown once on a device, at the moment that the rule first matters.
// A hint's reason takes the same place.

import { fill, h } from "../../lib/dom.js";
import { store, stored } from "../../lib/storage.js";

/** @import { BoardContext } from "../../types.js" */

export class Tips {
  element = h("div", { class: "tip", hidden: true });

  #ctx;
  /** @type {string | undefined} */
  #showing;
  #isExplaining = false;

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
    if (this.#isExplaining || (this.#showing && moments[this.#showing])) return;
    this.#dismiss();
    const { mode, teaching } = this.#ctx;
    if (teaching || mode === "screen" || mode === "replay") return;
    const { learnt = [] } = stored();
    this.#showing = Object.keys(moments).find((tip) => moments[tip] && !learnt.includes(tip));
    if (this.#showing) this.#show(this.#ctx.t(this.#showing));
  }

  /** @param {string | null} reason for the hint now on the board; null once there is none */
  explain(reason) {
    if (reason || this.#isExplaining) this.#dismiss();
    if (!reason) return;
    this.#isExplaining = true;
    this.#show(reason);
  }

  /** @param {string} text */
  #show(text) {
    const close = { type: "button", "aria-label": this.#ctx.t("tip.close"), onclick: () => this.#dismiss() };
    fill(this.element, h("p", { role: "note" }, text), h("button", close, "✕"));
    this.element.hidden = false;
  }

  #dismiss() {
    if (this.#showing) learn(this.#showing);
    this.#showing = undefined;
    this.#isExplaining = false;
    this.element.hidden = true;
  }
}

/** @param {string} topic a tip or a lesson, which this device need not be offered again */
export function learn(topic) {
  store({ learnt: [...new Set(stored().learnt).add(topic)] });
}
