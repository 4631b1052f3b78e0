// One of my tables as the first page shows it.

/** @import { Child, Table, TableSummary } from "../types.js" */
import { cover, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { dayOf, roughly } from "../lib/time.js";
import { secondsUntil } from "../net/clock.js";
import { inOrder, winnersOf } from "../result/places.js";
import { holidayOf } from "../rivals/holiday.js";
import { icon } from "../ui/icons.js";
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
 * @param {number} [unread]
 */
export function openLink(table, view, unread) {
  const others = table.seats.filter(({ seat }) => seat !== table.you);
  const names = listOf(others.map(({ seat }) => seatName(table.seats, seat)));
  const timeLeft = table.deadline && roughly(secondsUntil(table.deadline));
  const alone = table.options.start_when_answered ? "challenge.unanswered" : "mine.alone";
  const { label, tone } = standing(table);
  const link = tableLink(table, view, h("span", { class: ["chip", tone] }, label), [
    timeLeft && t("table.timeLeft", { time: timeLeft }),
    names ? t("mine.with", { names }) : t(view === "tv" ? "mine.empty" : alone),
    ...holidays(table),
    unreadMark(unread),
  ]);
  link.classList.toggle("waiting", isMyTurn(table));
  return link;
}

/**
 * @param {TableSummary} table
 * @param {View} view
 * @param {number} [unread]
 */
export function finishedLink(table, view, unread) {
  const { seats, scores, ended_at: endedAt } = table;
  const results = inOrder(table).map(({ seat }) =>
    t("mine.score", { name: seatName(seats, seat), score: scores?.[seat] ?? 0 }),
  );
  return tableLink(table, view, h("span", { class: ["chip", table.won && "gold"] }, outcome(table)), [
    results.join(" · "),
    remarkOn(table),
    endedAt && h("time", { datetime: endedAt }, dayOf(endedAt)),
    unreadMark(unread),
  ]);
}

/**
 * @param {Pick<Table, "id" | "game">} table
 * @param {View} view
 * @param {HTMLElement} chip
 * @param {Child[]} lines
 */
export function tableLink({ id, game }, view, chip, lines) {
  const head = h("span", { class: "table-head" }, h("strong", null, GAMES[game].name), chip);
  const details = lines.filter(Boolean).map((line) => h("small", null, line));
  const attributes = { class: "table-link", href: `/${view}/${id}`, "data-key": id };
  return h("a", attributes, cover(game), h("span", { class: "who" }, head, details));
}

/** @param {number} [count] */
function unreadMark(count) {
  return count && h("strong", { class: "unread" }, icon("talk"), t("talk.unread", { count }));
}

/** @param {Table} table */
function holidays({ seats, to_act, options }) {
  if (options.pace !== "async") return [];
  return to_act.map((seat) => {
    const day = holidayOf(seats[seat]);
    return day && t("holiday.of", { name: seatName(seats, seat), day });
  });
}

/** @param {TableSummary} table */
function remarkOn({ seats, you }) {
  const mine = seats.find(({ seat }) => seat === you);
  if (mine?.resigned) return t("mine.resigned");
  return mine?.mostly_bot && t("mine.botPlayed");
}

/** @param {Table} table */
function standing(table) {
  if (isMyTurn(table)) return { label: t("table.yourTurn"), tone: "gold" };
  if (table.status === "lobby") return { label: t("mine.lobby") };
  const mine = mySeats(table);
  if (mine.length > 0 && mine.every((seat) => seat.resigned)) return { label: t("mine.resigned") };
  const lost = mine.find((seat) => seat.stand_in && !seat.resigned);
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
