/** @import { Move } from "../types.js" */
/** @import { Answer, Step } from "./types.js" */

/**
 * The answer that a move is, if it is one. In a race it carries the time that the learner really took.
 *
 * @param {Step} step
 * @param {Move} made
 * @returns {Answer | undefined}
 */
export function answerTo(step, { reaction_ms: reaction, ...move }) {
  const answer = step.answers.find((each) => spelling(each.move) === spelling(move));
  if (!answer || reaction === undefined) return answer;
  return JSON.parse(JSON.stringify(answer), (key, value) => (key === "ms" ? reaction : value));
}

/**
 * The same for two moves that differ only in the order of their fields, or of the colours to swap.
 *
 * @param {Move} move
 */
export function spelling(move) {
  const fields = Object.entries(move).map(([name, value]) => `${name}=${[value].flat().sort()}`);
  return fields.sort().join(" ");
}
