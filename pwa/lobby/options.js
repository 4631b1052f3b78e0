// A table's options: in plain words, and as the switches of a form.

/** @import { GameId, Options, Table } from "../types.js" */
import { GAMES, variantsOf } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { duration } from "../lib/time.js";
import { toggle } from "../ui/controls.js";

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
    ...variantsOf(game, options)
      .filter((variant) => !("track" in GAMES[game].variants[variant].options))
      .map((variant) => t(`${game}.variant.${variant}`)),
  ];
  const chips = phrases.filter(Boolean).map((phrase) => h("li", { class: "chip" }, phrase));
  return h("ul", { class: "chips" }, chips);
}

/**
 * @param {GameId} game
 * @param {Partial<Options>} options those that are on at first
 * @param {string} hintsNote
 */
export function optionSwitches(game, options, hintsNote) {
  const { race, variants } = GAMES[game];
  const on = variantsOf(game, options);
  const own = Object.keys(variants).map((variant) => {
    const name = `variant.${variant}`;
    return toggle(t(`${game}.${name}`), on.includes(variant), { name, note: t(`${game}.${name}.note`) });
  });
  if (race) return own;
  return [
    ...own,
    toggle(t("new.hints"), Boolean(options.hints), { name: "hints", note: hintsNote }),
    toggle(t("new.takebacks"), Boolean(options.takebacks), {
      name: "takebacks",
      note: t("new.takebacksNote"),
    }),
  ];
}

/**
 * @param {GameId} game
 * @param {Record<string, string>} values of a form that holds `optionSwitches`
 * @returns {Partial<Options>}
 */
export function switchedOptions(game, values) {
  const chosen = Object.entries(GAMES[game].variants).filter(([name]) => `variant.${name}` in values);
  const basics = { hints: "hints" in values, takebacks: "takebacks" in values };
  return Object.assign(basics, ...chosen.map(([, { options }]) => options));
}
