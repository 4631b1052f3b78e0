import { HorsesBoard } from "./board.js";

/** @import { Board, BoardContext } from "../../types.js" */

export { roundTimes } from "./looking-back.js";
export { breakdown, howTo } from "./pages.js";
export { describe, prompt, words } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {BoardContext} ctx
 * @returns {Board}
 */
export function mount(root, ctx) {
  return new HorsesBoard(root, ctx);
}
