/** @import { GameId, Visit } from "../types.js" */
import { cover, GAMES, loadGame } from "../games/catalogue.js";
import { lessonLink } from "../lessons/bridge.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openPractice } from "../practice/sheet.js";
import { howToPlay } from "../table/how-to.js";
import { button } from "../ui/controls.js";
import { deadEnd, topBar } from "../ui/layout.js";
import { openNewTable } from "./new-table.js";

/** @param {Visit} visit */
export async function show({ root, argument, signal }) {
  if (!Object.hasOwn(GAMES, argument)) {
    fill(root, deadEnd(t("page.unknownGame")));
    return;
  }
  const id = /** @type {GameId} */ (argument);
  const game = await loadGame(id);
  signal.throwIfAborted();
  const actions = h(
    "div",
    { class: "buttons" },
    button(t("home.newTable"), () => openNewTable(id, { sit: true }), { kind: "primary" }),
    button(t("home.practice"), () => openPractice(id)),
    lessonLink(id),
  );
  const title = h("h2", null, t("action.howTo"));
  const rules = h(
    "section",
    { class: "card stack with-cover" },
    cover(id),
    title,
    howToPlay(id, game),
    actions,
  );
  fill(root, topBar(GAMES[id].name), h("main", { class: "page narrow" }, rules));
}
