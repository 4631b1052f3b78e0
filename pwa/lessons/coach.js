/** @import { Child } from "../types.js" */
import { fill, h } from "../lib/dom.js";

/** The strip above a board that sets a task or explains a move, with one button. */
export class Coach {
  #words = h("p", { role: "status" });
  #control = h("div");
  element = h("div", { class: "lesson-coach" }, this.#words, this.#control);

  /**
   * @param {"task" | "done"} mood
   * @param {Child} words
   * @param {HTMLElement} control
   */
  say(mood, words, control) {
    this.element.dataset.mood = mood;
    fill(this.#words, words);
    fill(this.#control, control);
  }

  wait() {
    fill(this.#control);
  }
}
