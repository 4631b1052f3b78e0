/** @import { GameId } from "../types.js" */
/** @import { Practice } from "./types.js" */
import { BOT_LEVELS, GAMES } from "../games/catalogue.js";
import { lessonOffer, settleLessonOffer } from "../lessons/bridge.js";
import { t } from "../lib/i18n.js";
import { field, form, select, submit } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { BOT_DELAYS_MS, lastPractice, startPractice } from "./start.js";

/** @param {GameId} game */
export function openPractice(game) {
  const { name, race, minPlayers, maxPlayers } = GAMES[game];
  const last = lastPractice(game);
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, more) => minPlayers - 1 + more);

  /**
   * @template {string | number} Value
   * @param {keyof Practice} key
   * @param {Value[]} values
   * @param {(value: Value) => string} label
   */
  function choice(key, values, label) {
    /** @type {[string | number, string][]} */
    const options = values.map((value) => [value, label(value)]);
    return field(t(`practice.${key}`), select(options, last[key], { name: key }));
  }

  /** @param {Record<string, string>} values */
  async function start(values) {
    await startPractice(game, { ...last, ...values, bots: Number(values.bots) });
    settleLessonOffer(game);
  }

  const offer = lessonOffer(game);
  const choices = form(
    start,
    { class: "stack" },
    choice("level", BOT_LEVELS, (level) => t(`bot.${level}`)),
    choice("bots", counts, String),
    !race && choice("speed", Object.keys(BOT_DELAYS_MS), (speed) => t(`practice.speed.${speed}`)),
    submit(t("practice.start"), offer ? "" : "primary"),
  );
  openSheet(t("practice.title", { game: name }), offer, choices);
}
