// One of my tables as the first page shows it.

/** @import { Child, Table, TableSummary } from "../types.js" */
import { cover, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { dayOf, roughly } from "../lib/time.js";
import { secondsUntil } from "../net/clock.js";
import { inOrder, winnersOf } from "../result/places.js";
import { seatName } from "../ui/seats.js";

/** @typedef {"table" | "tv"} View */

/** @param {Table} table */
export function isMyTurn(table) {
  return mySeats(table).some(({ seat, stand_in }) => table.to_act.includes(seat) && !stand_in);
}

/**
 * Tables that wait for me come first, by deadline. The rest keep their order, so that none jumps about.
 *
 * @param {Table} one
 * @param {Table} other
 */
export function byUrgency(one, other) {
  const [a, b] = [one, other].map((table) => {
    if (!isMyTurn(table)) return Number.MAX_VALUE;
    return table.deadline ? Date.parse(table.deadline) : Number.MAX_SAFE_INTEGER;
  });
  return a - b;
}

/**
 * @param {Table} table
 * @param {View} view
 */
export function openLink(table, view) {
  const others = table.seats.filter(({ seat }) => seat !== table.you);
  const names = listOf(others.map(({ seat }) => seatName(table.seats, seat)));
  const timeLeft = table.deadline && roughly(secondsUntil(table.deadline));
  const { label, tone } = standing(table);
  const link = tableLink(table, view, h("span", { class: ["chip", tone] }, label), [
    timeLeft && t("table.timeLeft", { time: timeLeft }),
    names ? t("mine.with", { names }) : t(view === "tv" ? "mine.empty" : "mine.alone"),
  ]);
  link.classList.toggle("waiting", isMyTurn(table));
  return link;
}

/**
 * @param {TableSummary} table
 * @param {View} view
 */
export function finishedLink(table, view) {
  const { seats, scores, ended_at: endedAt } = table;
  const results = inOrder(table).map(({ seat }) =>
    t("mine.score", { name: seatName(seats, seat), score: scores?.[seat] ?? 0 }),
  );
  return tableLink(table, view, h("span", { class: ["chip", table.won && "gold"] }, outcome(table)), [
    results.join(" · "),
    seats.some(({ seat, mostly_bot }) => seat === table.you && mostly_bot) && t("mine.botPlayed"),
    endedAt && h("time", { datetime: endedAt }, dayOf(endedAt)),
  ]);
}

/**
 * @param {Table | TableSummary} table
 * @param {View} view
 * @param {HTMLElement} chip
 * @param {Child[]} lines
 */
function tableLink({ id, game }, view, chip, lines) {
  const head = h("span", { class: "table-head" }, h("strong", null, GAMES[game].name), chip);
  const details = lines.filter(Boolean).map((line) => h("small", null, line));
  const attributes = { class: "table-link", href: `/${view}/${id}`, "data-key": id };
  return h("a", attributes, cover(game), h("span", { class: "who" }, head, details));
}

/** @param {Table} table */
function standing(table) {
  if (isMyTurn(table)) return { label: t("table.yourTurn"), tone: "gold" };
  if (table.status === "lobby") return { label: t("mine.lobby") };
  const lost = mySeats(table).find((seat) => seat.stand_in);
  if (!lost) return { label: t("mine.playing") };
  const name = seatName(table.seats, lost.seat);
  return {
    label: lost.seat === table.you ? t("mine.standIn") : t("mine.standInFor", { name }),
    tone: "alert",
  };
}

/** @param {TableSummary} table */
function outcome(table) {
  if (table.won) return t("mine.won");
  const winners = winnersOf(table).map((seat) => seatName(table.seats, seat));
  if (winners.length === 0) return t("mine.over");
  return t(winners.length === 1 ? "mine.winner" : "mine.winners", { names: listOf(winners) });
}

/** @param {Table | TableSummary} table */
function mySeats({ seats, you, guests }) {
  return seats.filter(({ seat }) => seat === you || guests.some((guest) => guest.seat === seat));
}
