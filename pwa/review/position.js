// One decision back on the board, as its player saw it: to try again, or to be shown the better move.

/** @import { Move, Player, Table } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
/** @import { Decision } from "./types.js" */
import { Coach, spelling } from "../lessons/bridge.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { boardContext } from "../table/context.js";
import { whyAdvised } from "../table/moves.js";
import { button, iconButton } from "../ui/controls.js";
import { topBar } from "../ui/layout.js";

/**
 * @param {Scene} scene
 * @param {object} visit
 * @param {Decision} visit.decision
 * @param {Player} visit.player who made it
 * @param {string} visit.made the move that was made, in words
 * @param {boolean} visit.isShown whether to begin with the answer
 * @param {() => void} visit.comeBack
 */
export async function openPosition(scene, { decision, player, made, isShown, comeBack }) {
  const { root, client, game, signal } = scene;
  /** @type {Table} */
  const table = await client.ask("GET", `?at=${decision.version}`, { as: player });
  const ctx = { ...boardContext("player", () => client.table.seats, judge), teaching: true };
  const coach = new Coach();
  const place = h("div", { class: "board" });
  root.classList.add("at-table");
  fill(
    root,
    topBar(t("review.title"), iconButton("close", t("review.back"), leave)),
    h("main", null, coach.element, h("div", { class: "board-area" }, place)),
  );
  let board = game.mount(place, ctx);
  signal.addEventListener("abort", () => board.destroy());

  const reason = whyAdvised(scene, decision.reason);

  /** @param {string} words */
  function ask(words) {
    board.destroy();
    board = game.mount(place, ctx);
    board.update(table, []);
    coach.say(
      "task",
      words,
      button(t("lesson.showMe"), () => reveal(reason), { kind: "small" }),
    );
  }

  /** @param {string} words */
  function reveal(words) {
    board.update(table, []);
    board.showHint(decision.best);
    const again = button(t("review.tryAgain"), () => ask(t("review.find")), { kind: "gold small" });
    coach.say("done", words, again);
  }

  /** @param {Move} move */
  async function judge(move) {
    const spell = (/** @type {Move} */ each) => spelling(game.essence?.(each, table) ?? each);
    if (spell(move) === spell(decision.best)) reveal(`${t("review.found")} ${reason}`);
    else ask(t(spell(move) === spell(decision.move) ? "review.same" : "review.other"));
    return false;
  }

  function leave() {
    board.destroy();
    comeBack();
  }

  if (isShown) reveal(reason);
  else ask(`${made} ${t("review.find")}`);
}
