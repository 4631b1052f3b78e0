// The felt: a place for each player, with the card that they played to the trick.

import { h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { seatClasses, seatTag, shortName } from "../shared/seats.js";
import { spoken } from "../shared/text.js";
import { cardArt, cardName } from "./cards.js";
import { TRICKS_IN_A_DEAL, whyWinning, winningCard } from "./rules.js";
import { words } from "./words.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { State, VictoryTable } from "./types.js" */

/**
 * The trick to show. A finished one stays up until the next card is led.
 *
 * @param {State} state
 */
function shownTrick({ trick, last_trick: lastTrick, scale }) {
  if (trick.length > 0) return { cards: trick, winner: winningCard(trick, scale).seat, finished: false };
  return lastTrick ? { ...lastTrick, finished: true } : { cards: [], winner: null, finished: false };
}

/**
 * @param {VictoryTable} table
 * @param {BoardContext} ctx
 */
export function places(table, ctx) {
  const { cards, winner, finished } = shownTrick(table.state);
  return table.state.pawns.map((_, seat) => {
    const card = cards.find((played) => played.seat === seat)?.card;
    const outcome = seat === winner ? "is-winning" : finished && "is-beaten";
    return h(
      "li",
      { class: ["victory-place", outcome, ...seatClasses(table, seat)], "data-seat": seat },
      seatTag(table, seat, ctx),
      h(
        "span",
        { class: "victory-spot" },
        card && [cardArt(card), spoken(cardName(card, ctx))],
        seat === cards[0]?.seat && h("span", { class: "victory-led" }, ctx.t("victory.led")),
        seat === winner && picture("shared-crown", { class: "victory-crown" }),
      ),
    );
  });
}

/**
 * Who has the trick, and why.
 *
 * @param {State} state
 * @param {BoardContext} ctx
 */
export function caption(state, ctx) {
  const { cards, winner, finished } = shownTrick(state);
  const best = cards.find(({ seat }) => seat === winner);
  if (!best) return h("strong", null, ctx.t("victory.caption.first", { goal: state.track.goal }));
  const headline = ctx.t(finished ? "victory.caption.won" : "victory.caption.winning", {
    name: shortName(best.seat, ctx),
    number: TRICKS_IN_A_DEAL - Math.min(...state.hand_sizes),
    of: TRICKS_IN_A_DEAL,
  });
  const { code, ...colours } = whyWinning(cards, best.card);
  const why = ctx.t(`victory.why.${code}`, words({ ...colours, card: best.card }, ctx));
  return [h("strong", null, headline), " ", h("span", { class: "victory-why" }, why)];
}
