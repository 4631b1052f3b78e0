import { KrabyBoard } from "./board.js";

/** @import { Board, BoardContext } from "../../types.js" */

export { essence, hands } from "./looking-back.js";
export { breakdown, howTo } from "./pages.js";
export { describe, prompt, words } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {BoardContext} ctx
 * @returns {Board}
 */
export function mount(root, ctx) {
  return new KrabyBoard(root, ctx);
}
