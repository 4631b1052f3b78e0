// My tables on the first page, kept up to date: those in play above the games, finished ones below.

/** @import { MyTables, TableSummary } from "../types.js" */
import { showBadge } from "../device/badge.js";
import { cover, GAMES } from "../games/catalogue.js";
import { h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { forThisPhone } from "../lib/this-phone.js";
import { every, roughly } from "../lib/time.js";
import { api, request } from "../net/api.js";
import { secondsUntil } from "../net/clock.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";

const POLL_SECONDS = 25;
const REDRAW_MS = 30_000;
const FINISHED_AT_FIRST = 3;
const FINISHED_STEP = 20;

/**
 * @param {{ current: HTMLElement, past: HTMLElement }} places
 * @param {AbortSignal} signal
 */
export async function followMyTables({ current, past }, signal) {
  const { player } = stored();
  if (!player) return;

  /** @type {MyTables} */
  let mine = { tables: [], next: null, wins: [] };
  let finishedShown = FINISHED_AT_FIRST;

  function draw() {
    const known = mine.tables.filter((table) => table.game in GAMES);
    const open = known.filter((table) => !["finished", "abandoned"].includes(table.status));
    const finished = known.filter((table) => table.status === "finished");
    const hasMore = finished.length > finishedShown || mine.next !== null;
    redraw(current, open.length > 0 && [h("h2", null, t("mine.title")), tableList(open)]);
    redraw(
      past,
      finished.length > 0 && [h("h2", null, t("mine.finished")), winsByGame(mine.wins)],
      finished.length > 0 && tableList(finished.slice(0, finishedShown)),
      hasMore && button(t("mine.more"), showMore, { kind: "quiet small" }),
    );
  }

  async function showMore() {
    finishedShown += FINISHED_STEP;
    if (mine.next !== null) {
      const path = `/me/tables?cursor=${encodeURIComponent(mine.next)}`;
      const page = await api("GET", path, { as: player, signal });
      mine = { ...mine, tables: [...mine.tables, ...page.tables], next: page.next };
    }
    draw();
  }

  every(REDRAW_MS, draw, signal);
  /** @type {string | null} */
  let etag = null;
  while (!signal.aborted) {
    /** @type {number} */
    const takes = etag ? POLL_SECONDS : 0;
    const path = etag ? `/me/tables?wait=${takes}` : "/me/tables";
    const answer = await request("GET", path, { as: player, etag, takes, poll: true, signal });
    if (!answer.data) continue;
    etag = answer.etag;
    mine = { ...answer.data, tables: forThisPhone(answer.data.tables) };
    showBadge(mine.tables);
    draw();
  }
}

/** @param {TableSummary[]} tables */
function tableList(tables) {
  const items = tables.map((table) => h("li", null, tableLink(table)));
  return h("ul", { class: "table-list" }, items);
}

/** @param {TableSummary} table */
function tableLink(table) {
  const others = table.seats.filter(({ seat }) => seat !== table.you);
  const names = listOf(others.map(({ seat }) => seatName(table.seats, seat)));
  const timeLeft = table.deadline && roughly(secondsUntil(table.deadline));
  return h(
    "a",
    { class: ["table-link", table.your_turn && "waiting"], href: `/table/${table.id}`, "data-key": table.id },
    cover(table.game),
    h(
      "span",
      { class: "who" },
      h("strong", null, GAMES[table.game].name),
      h("small", null, names ? t("mine.with", { names }) : t("mine.alone")),
    ),
    h(
      "span",
      { class: "standing" },
      h("span", { class: ["chip", (table.your_turn || table.won) && "gold"] }, standing(table)),
      timeLeft && h("small", null, t("table.timeLeft", { time: timeLeft })),
    ),
  );
}

/** @param {TableSummary} table */
function standing(table) {
  if (table.your_turn) return t("table.yourTurn");
  if (table.status === "lobby") return t("mine.lobby");
  if (table.status === "finished") return t(table.won ? "mine.won" : "mine.over");
  return t("mine.playing");
}

/** @param {MyTables["wins"]} wins */
function winsByGame(wins) {
  const items = wins
    .filter(({ game, played }) => game in GAMES && played > 0)
    .map(({ game, played, won }) => t("mine.wins", { game: GAMES[game].name, count: won, played }))
    .map((text) => h("li", { class: "chip" }, text));
  return h("ul", { class: "chips" }, items);
}
