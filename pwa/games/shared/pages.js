// The frames of the two pages that every game has: how to play, and the score breakdown.

import { h } from "../../lib/dom.js";
import { seatTag } from "./seats.js";
import { signed } from "./text.js";

/** @import { BoardContext, Child, GameId, Table } from "../../types.js" */

/**
 * Each lesson is a picture, with the messages `<game>.how.<lesson>.title` and `.text`.
 *
 * @param {GameId} game
 * @param {Record<string, Child>} pictures by lesson, in order
 * @param {BoardContext} ctx
 */
export function lessons(game, pictures, ctx) {
  const items = Object.entries(pictures).map(([lesson, art]) =>
    h(
      "li",
      { class: "lesson" },
      h("div", { class: "lesson-picture", "aria-hidden": true }, art),
      h(
        "p",
        null,
        h("strong", null, ctx.t(`${game}.how.${lesson}.title`)),
        ctx.t(`${game}.how.${lesson}.text`),
      ),
    ),
  );
  return h("ol", { class: ["lessons", game] }, items);
}

/**
 * A row for each player, winners first, that shows where the score came from.
 *
 * @param {Table<unknown, unknown, unknown>} table
 * @param {BoardContext} ctx
 * @param {(seat: number) => Child} detail
 */
export function scoreRows(table, ctx, detail) {
  const { scores = [], winners = [] } = table.result ?? {};
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const ranked = [...scores.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
  const rows = ranked.map((seat) =>
    h(
      "li",
      { class: won(seat) ? "is-winner" : null },
      seatTag(table, seat, ctx),
      h("strong", { class: "score-rows-total" }, signed(scores[seat])),
      h("div", { class: "score-rows-detail" }, detail(seat)),
    ),
  );
  return h("ol", { class: "score-rows" }, rows);
}
