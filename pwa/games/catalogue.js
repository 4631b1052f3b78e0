// @ts-nocheck
import { render } from "preact";
import { h } from "../lib/dom.js";
import * as catalogue from "../src/games/catalogue";
import "../src/features/lessons/style.css";

export const { variantsOf } = catalogue;
/** @type {any[]} */
export const BOT_LEVELS = catalogue.BOT_LEVELS;
/** @type {Record<string, any>} */
export const GAMES = Object.fromEntries(catalogue.GAMES.map((game) => [game.id, { variants: {}, ...game }]));
export const GAME_IDS = Object.keys(GAMES);

/** @type {(drawing: any) => any} */
export function nodes(drawing) {
  const holder = h("div", { style: { display: "contents" } });
  render(drawing, holder);
  return holder;
}

/** @type {(id: string) => Promise<import("../types.js").GameModule>} */
export async function loadGame(id) {
  const game = await catalogue.loadGame(id);
  const drawn = (name) => game[name] && ((...args) => nodes(game[name](...args)).firstChild);
  return {
    ...game,
    mount(root, ctx) {
      const board = game.mount(root, ctx);
      return { ...board, showHint: (move, reason) => board.showHint(move && { move, reason }) };
    },
    howTo: drawn("howTo"),
    breakdown: drawn("breakdown"),
    roundTimes: drawn("roundTimes"),
    hands: game.hands && ((events) => game.hands(events).map(nodes)),
    movesAhead:
      game.movesAhead &&
      ((table) => game.movesAhead(table).map((each) => ({ ...each, picture: nodes(each.picture) }))),
  };
}

/** @type {(game: string) => HTMLElement} */
export const cover = (game) => nodes(catalogue.Cover({ game })).firstChild;
