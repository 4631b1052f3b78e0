/** @import { GameId, GameModule } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../ui/sheet.js";
import { boardContext } from "./context.js";

/**
 * @param {GameId} id
 * @param {GameModule} game
 */
export function howToPlay(id, game) {
  const credit = h("p", { class: "muted credit" }, t(`${id}.credit`), " ", t("home.credits"));
  return [game.howTo(boardContext("player", () => [])), credit];
}

/**
 * @param {GameId} id
 * @param {GameModule} game
 */
export function openHowTo(id, game) {
  openSheet(t("action.howTo"), howToPlay(id, game));
}
