// The seats in their places, and why a place is not what the scores suggest.

/** @import { Table, TableEvent } from "../types.js" */
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { isPractice } from "../table/takebacks.js";
import { isUndoing } from "../table/undone.js";
import { note } from "../ui/layout.js";
import { nameplate, seatName } from "../ui/seats.js";
import { inOrder, tieBreaks, winnersOf } from "./places.js";

/**
 * @param {Table} table
 * @param {boolean} isShared whether "you" would be unclear, because several play on this phone
 */
export function headline(table, isShared) {
  const winners = winnersOf(table);
  if (winners.length === 0) return t("result.noWinner");
  if (!isShared && winners.length === 1 && winners[0] === table.you) return t("result.youWin");
  return t(winners.length === 1 ? "result.wins" : "result.shared", { names: namesOf(table, winners) });
}

/**
 * @param {Table} table
 * @param {TableEvent[]} events the whole log
 */
export function ranking(table, events) {
  const { seats, you, places } = table;
  const scores = table.result?.scores ?? [];
  const winners = winnersOf(table);
  const byBots = events.filter(({ by }) => by === "bot" || by === "deadline");
  const resigned = seats.filter((seat) => seat.resigned).map(({ seat }) => seat);
  const rows = inOrder(table).map((seat) => {
    const isWinner = winners.includes(seat.seat);
    const wasHelped = !seat.bot && byBots.some((event) => event.seat === seat.seat);
    const plate = nameplate(seats, seat, [
      seat.seat === you && t("lobby.you"),
      isWinner && t("result.winner"),
      !seat.resigned && (seat.mostly_bot ? t("result.mostlyBot") : wasHelped && t("result.partlyBot")),
    ]);
    return h(
      "li",
      { class: [isWinner && "winner"], value: places?.[seat.seat] },
      h("span", { class: "place" }, places?.[seat.seat]),
      plate,
      h("strong", { class: "score" }, scores[seat.seat]),
    );
  });
  return [
    h("ol", { class: "ranking", "aria-label": t("result.scores") }, rows),
    tieBreaks(table, scores).map((level) => note(t("result.tieBreak", { names: namesOf(table, level) }))),
    seats.some((seat) => seat.mostly_bot && !seat.resigned) && note(t("result.botRule")),
    resigned.length > 0 &&
      note(t("result.resigned", { names: namesOf(table, resigned), count: resigned.length })),
    isPractice(table) && events.some(isUndoing) && note(t("result.uncounted")),
  ];
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
function namesOf(table, seats) {
  return listOf(seats.map((seat) => seatName(table.seats, seat)));
}
