// A player's tables on the first page, kept up to date by one feed: open ones above the games, and
// finished ones below.

/** @import { FeedItem, MyTables, Player, Table } from "../types.js" */
/** @import { View } from "./table-links.js" */
import { showBadge } from "../device/badge.js";
import { GAMES } from "../games/catalogue.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { every } from "../lib/time.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";
import { myFigures, winChips } from "../rivals/figures.js";
import { button, linkButton } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import { byUrgency, finishedLink, isMyTurn, openLink } from "./table-links.js";

const REDRAW_MS = 30_000;
const FINISHED_AT_FIRST = 3;
const FINISHED_STEP = 20;
const CLOSED = ["finished", "abandoned"];

/**
 * @param {Player} player the device's owner, or the host of the tables that it made as a table screen
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {(item: FeedItem) => void} [overhear] for whoever else needs the feed
 */
export function myTables(player, view, signal, overhear) {
  const current = h("div", { class: "my-tables" });
  /** @type {Record<string, number>} */
  let unread = {};
  const past = finishedTables(player, view, signal, (id) => unread[id]);
  /** @type {Map<string, Table>} */
  const open = new Map();

  function draw() {
    const tables = [...open.values()].sort(byUrgency);
    const title = h("h2", null, t(view === "tv" ? "mine.onScreen" : "mine.title"));
    redraw(
      current,
      tables.length > 0 && [title, list(tables.map((table) => openLink(table, view, unread[table.id])))],
    );
    if (view === "table") showBadge(tables.map((table) => ({ your_turn: isMyTurn(table) })));
  }

  /** @param {FeedItem[]} items */
  function hear(items) {
    let isPastOutdated = !past.isRead();
    for (const item of items) {
      overhear?.(item);
      if (item.type === "inbox") {
        const changed = Object.keys({ ...unread, ...item.unread }).filter(
          (id) => unread[id] !== item.unread[id],
        );
        isPastOutdated ||= changed.some((id) => !open.has(id));
        unread = item.unread;
      }
      if (item.type === "removed") open.delete(item.table_id);
      if (item.type !== "table" || !(item.table.game in GAMES)) continue;
      open.set(item.table.id, item.table);
      if (!CLOSED.includes(item.table.status)) continue;
      open.delete(item.table.id);
      isPastOutdated = true;
    }
    draw();
    // A game that ends before the feed begins is not on it, so the finished ones are read after that.
    if (isPastOutdated) past.read().catch(complain);
  }

  every(REDRAW_MS, draw, signal);
  return { current, past: past.element, following: followFeed("/me/feed", { as: player, signal }, hear) };
}

/**
 * @param {Player} player
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {(tableId: string) => number | undefined} unreadAt
 */
function finishedTables(player, view, signal, unreadAt) {
  const element = h("div", { class: "my-tables" });
  let wanted = FINISHED_AT_FIRST;
  let reads = 0;

  async function read() {
    const mine = ++reads;
    /** @type {MyTables} */
    let page = await api("GET", "/me/tables", { as: player, signal });
    const finished = finishedOn(page);
    while (finished.length <= wanted && page.next !== null) {
      page = await api("GET", `/me/tables?cursor=${encodeURIComponent(page.next)}`, { as: player, signal });
      finished.push(...finishedOn(page));
    }
    const isOwn = view === "table" && finished.length > 0;
    const figures = isOwn ? await myFigures(player, signal) : [];
    if (mine !== reads) return;
    const title = h("h2", null, t(view === "tv" ? "mine.finishedOnScreen" : "mine.finished"));
    const links = finished
      .filter(({ id }, index) => index < wanted || unreadAt(id))
      .map((table) => finishedLink(table, view, unreadAt(table.id)));
    redraw(
      element,
      links.length > 0 && [title, winChips(figures), list(links)],
      finished.length > wanted && button(t("mine.more"), showMore, { kind: "quiet small" }),
      isOwn && linkButton(t("rivals.andFigures"), "/rivals", { kind: "quiet small" }),
    );
  }

  function showMore() {
    wanted += FINISHED_STEP;
    return read();
  }

  return { element, read, isRead: () => reads > 0 };
}

/** @param {MyTables} page */
function finishedOn({ tables }) {
  return tables.filter(({ game, status }) => game in GAMES && status === "finished");
}

/** @param {HTMLElement[]} links */
function list(links) {
  const items = links.map((link) => h("li", null, link));
  return h("ul", { class: "table-list" }, items);
}
