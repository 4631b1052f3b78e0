/** @import { Table } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { duration } from "../lib/time.js";

/**
 * A table's options in plain words.
 *
 * @param {Table} table
 */
export function optionsInWords({ game, options }) {
  const { pace, turn_seconds, hints, track } = options;
  const phrases = [
    t(`pace.${pace}`),
    turn_seconds ? t("options.timeLimit", { time: duration(turn_seconds) }) : t("new.noLimit"),
    !GAMES[game].race && t(hints ? "options.hints" : "options.noHints"),
    options.takebacks && t("options.takebacks"),
    track && t("options.track", { count: track.goal }),
    ...switchesOn(game, options).map((variant) => t(`${game}.variant.${variant}`)),
  ];
  const chips = phrases.filter(Boolean).map((phrase) => h("li", { class: "chip" }, phrase));
  return h("ul", { class: "chips" }, chips);
}

/**
 * The game's variants that are plain switches, and on. Any other has a phrase of its own, as a track does.
 *
 * @param {Table["game"]} game
 * @param {Record<string, any>} options
 */
function switchesOn(game, options) {
  const { variants } = GAMES[game];
  return Object.keys(variants).filter((name) =>
    Object.keys(variants[name].options).every((option) => options[option] === true),
  );
}
