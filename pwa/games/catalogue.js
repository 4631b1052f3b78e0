// The games that this app can draw. A game's own code is fetched only when it is opened.

/** @import { BotLevel, GameId, GameModule } from "../types.js" */
import { h } from "../lib/dom.js";
import { addMessages } from "../lib/i18n.js";
import * as registry from "./registry.js";

/**
 * What is known of a game before it is opened, from its about/ folder. That also has its `<id>.tagline` and
 * `<id>.credit`, and for each variant `<id>.variant.<name>` and its `.note`.
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {number} minPlayers
 * @property {number} maxPlayers
 * @property {number} age
 * @property {boolean} race everybody acts at once: there are handicaps, but no hands, hints or turns
 * @property {number} practiceBots
 * @property {{ turns: number[], secondsATurn: number }} length `turns` is from the fewest players to the most, by
 *   scripts/lengths.py, and a variant may have its own. `secondsATurn`, at a live table, is a guess.
 * @property {string} milestone the type of event that a replay jumps by
 * @property {Record<string, { options: object, inPractice?: boolean, turns?: number[] }>} variants a new
 *   table's switches
 */

/** @type {Record<GameId, Game>} */
export const GAMES = { ...registry };

export const GAME_IDS = /** @type {GameId[]} */ (Object.keys(GAMES));

/** @type {BotLevel[]} */
export const BOT_LEVELS = ["easy", "medium", "hard"];

/**
 * @param {GameId} id
 * @returns {Promise<GameModule>}
 */
export async function loadGame(id) {
  const [module] = await Promise.all([
    import(`./${id}/index.js`),
    addMessages(`/games/${id}/locales`),
    import(`./${id}/style.css`),
  ]);
  return module;
}

/**
 * The names of the variants that a table with these options plays.
 *
 * @param {GameId} id
 * @param {object} options
 */
export function variantsOf(id, options) {
  const { variants } = GAMES[id];
  return Object.keys(variants).filter((name) => includes(options, variants[name].options));
}

/** @type {(whole: any, part: unknown) => boolean} */
function includes(whole, part) {
  if (typeof part !== "object" || part === null) return whole === part;
  return Object.entries(part).every(([key, value]) => includes(whole?.[key], value));
}

/** @param {GameId} id */
export function cover(id) {
  return h("img", {
    class: "cover",
    src: new URL(`./${id}/cover.svg`, import.meta.url).href,
    alt: "",
    width: 300,
    height: 200,
  });
}
