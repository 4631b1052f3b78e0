// The frames of the two pages that every game has: how to play, and the score breakdown.

import { h } from "../../lib/dom.js";
import { seatTag } from "./seats.js";
import { signed } from "./text.js";

/** @import { BoardContext, Child, GameId, Table } from "../../types.js" */

/**
 * Each card is a picture, with the messages `<game>.how.<rule>.title` and `.text`.
 *
 * @param {GameId} game
 * @param {Record<string, Child>} pictures by rule, in order
 * @param {BoardContext} ctx
 */
export function ruleCards(game, pictures, ctx) {
  const items = Object.entries(pictures).map(([rule, art]) =>
    h(
      "li",
      { class: "rule-card" },
      h("div", { class: "rule-picture", "aria-hidden": true }, art),
      h("p", null, h("strong", null, ctx.t(`${game}.how.${rule}.title`)), ctx.t(`${game}.how.${rule}.text`)),
    ),
  );
  return h("ol", { class: ["rule-cards", game] }, items);
}

/**
 * A row for each player, by place, that shows where the score came from.
 *
 * @param {Table<unknown, unknown, unknown>} table
 * @param {BoardContext} ctx
 * @param {(seat: number) => Child} detail
 */
export function scoreRows(table, ctx, detail) {
  const { scores = [] } = table.result ?? {};
  const rows = ranking(table).map(({ seat, place }) =>
    h(
      "li",
      { class: place === 1 ? "is-winner" : null },
      h("span", { class: "score-rows-place" }, `${place}.`),
      seatTag(table, seat, ctx),
      h("strong", { class: "score-rows-total" }, signed(scores[seat])),
      h("div", { class: "score-rows-detail" }, detail(seat)),
    ),
  );
  return h("ol", { class: "score-rows" }, rows);
}

/** @param {Table<unknown, unknown, unknown>} table */
export function ranking({ places }) {
  return (places ?? []).map((place, seat) => ({ seat, place })).sort((a, b) => a.place - b.place);
}
