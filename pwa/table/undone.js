// The log keeps a move that was taken back, and then its undoing.

/** @import { TableEvent } from "../types.js" */

/** @param {TableEvent} event */
export function isUndoing({ type }) {
  return type === "moves_taken_back";
}

/**
 * @param {TableEvent} event one of the game's own: what happened to the seats meanwhile stands
 * @param {TableEvent[]} log
 */
export function wasUndone({ version }, log) {
  return log.slice(version).some((later) => isUndoing(later) && later.to_version < version);
}

/**
 * The events that a board may act out. Those before an undoing do not lead to the table that it is given.
 *
 * @param {TableEvent[]} events
 */
export function sinceUndoing(events) {
  return events.slice(events.findLastIndex(isUndoing) + 1);
}
