// Choosing one of a few things, each of which needs more room than a line of a list.

/** @import { GameId } from "../types.js" */
import { cover, GAME_IDS, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { button } from "./controls.js";

/**
 * @param {string} legend
 * @param {string} name of the form's field
 * @param {[value: string, label: string, note: string][]} options
 * @param {string} [chosen]
 */
export function radioCards(legend, name, options, chosen = options[0][0]) {
  const cards = options.map(([value, label, note]) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name, value, checked: value === chosen }),
      h("strong", null, label),
      h("small", null, note),
    ),
  );
  return h("fieldset", { class: "choices" }, h("legend", null, legend), cards);
}

/** @param {(game: GameId) => unknown} choose */
export function gamePictures(choose) {
  const buttons = GAME_IDS.map((game) => {
    const choice = button(GAMES[game].name, () => choose(game), { kind: "picture" });
    choice.prepend(cover(game));
    return choice;
  });
  return h("div", { class: "pictures" }, buttons);
}
