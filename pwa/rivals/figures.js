// A player's own figures, with practice kept apart from games with people.

/** @import { Player } from "../types.js" */
/** @import { Figures } from "./types.js" */
import { GAME_IDS, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reactionTime } from "../lib/time.js";
import { api } from "../net/api.js";

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 * @returns {Promise<Figures[]>} in the order of the games
 */
export async function myFigures(player, signal) {
  /** @type {{ figures: Figures[] }} */
  const { figures } = await api("GET", "/me/figures", { as: player, signal });
  return GAME_IDS.flatMap((game) => figures.filter((each) => each.game === game));
}

/**
 * For the first page: wins against people only.
 *
 * @param {Figures[]} figures
 */
export function winChips(figures) {
  const chips = figures
    .filter(({ practice, played }) => !practice && played > 0)
    .map(({ game, played, won }) => t("mine.wins", { game: GAMES[game].name, count: won, played }))
    .map((text) => h("li", { class: "chip" }, text));
  return chips.length > 0 && h("ul", { class: "chips" }, chips);
}

/** @param {Figures[]} figures */
export function figureTables(figures) {
  if (figures.length === 0) return h("p", { class: "muted" }, t("figures.none"));
  const tables = [false, true].map((isPractice) => {
    const rows = figures
      .filter(({ practice, played }) => practice === isPractice && played > 0)
      .map(({ game, played, won }) => [GAMES[game].name, played, won]);
    const title = t(isPractice ? "figures.practice" : "figures.people");
    return rows.length > 0 && countsTable([title, t("figures.played"), t("figures.won")], rows);
  });
  const bests = GAME_IDS.map((game) => {
    const times = figures.flatMap((each) => (each.game === game ? (each.best_ms ?? []) : []));
    if (times.length === 0) return null;
    return h(
      "p",
      null,
      t("figures.best", { game: GAMES[game].name, time: reactionTime(Math.min(...times)) }),
    );
  });
  return [tables, bests];
}

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows each with its name first
 */
export function countsTable(headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([name, ...counts]) => {
    const cells = counts.map((count) => h("td", null, count));
    return h("tr", null, h("th", { scope: "row" }, name), cells);
  });
  return h("table", { class: "counts" }, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}
