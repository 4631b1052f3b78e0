// The first three places on their steps, with the winner in the middle.

/** @import { Table } from "../types.js" */
import { h } from "../lib/dom.js";
import { avatar } from "../ui/seats.js";
import { inOrder } from "./places.js";

const LEFT_TO_RIGHT = [2, 1, 3];

/** @param {Table} table */
export function podiumSteps(table) {
  const steps = LEFT_TO_RIGHT.map((place) => {
    const standing = inOrder(table).filter(({ seat }) => table.places?.[seat] === place);
    if (standing.length === 0) return null;
    return h(
      "div",
      { style: { "--place": place } },
      h("div", null, standing.map(avatar)),
      h("b", null, place),
    );
  });
  return h("div", { class: "podium-steps", "aria-hidden": true }, steps);
}
