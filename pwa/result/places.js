// What a finished table's places mean, the same on its result and on the first page.

/** @import { Table } from "../types.js" */

/** @typedef {Pick<Table, "seats" | "places">} Placed */

/** @param {Placed} table */
export function inOrder({ seats, places }) {
  return [...seats].sort((a, b) => (places ? places[a.seat] - places[b.seat] : 0));
}

/**
 * A first place is no win where a stand-in earned it.
 *
 * @param {Placed} table
 */
export function winnersOf({ seats, places }) {
  return seats.filter(({ seat, mostly_bot }) => places?.[seat] === 1 && !mostly_bot).map(({ seat }) => seat);
}

/**
 * The groups of seats that are level on score, and were told apart by the game's tie-break.
 *
 * @param {Placed} table
 * @param {number[]} scores
 */
export function tieBreaks(table, scores) {
  const order = inOrder(table).filter(({ resigned }) => !resigned);
  const groups = order.map((one) =>
    order.filter((other) => scores[other.seat] === scores[one.seat] && other.mostly_bot === one.mostly_bot),
  );
  return groups
    .filter((group, index) => group[0] === order[index])
    .map((group) => group.map(({ seat }) => seat))
    .filter((group) => new Set(group.map((seat) => table.places?.[seat])).size > 1);
}
