// A game's lesson, at /lesson/GAME: the learner makes each kind of move, and is told why it worked.

/** @import { GameId, Move, Visit } from "../types.js" */
import { botName } from "../games/avatars/index.js";
import { GAMES, loadGame } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { startPractice } from "../practice/start.js";
import { button } from "../ui/controls.js";
import { deadEnd, topBar } from "../ui/layout.js";
import { answerTo } from "./answers.js";
import { Coach } from "./coach.js";
import { settleLessonOffer } from "./offer.js";
import { loadLesson, moral, SetBoard } from "./set-board.js";

/** @param {Visit} visit */
export async function show({ root, argument, signal }) {
  if (!Object.hasOwn(GAMES, argument)) {
    fill(root, deadEnd(t("page.unknownGame")));
    return;
  }
  const id = /** @type {GameId} */ (argument);
  const [game, steps] = await Promise.all([loadGame(id), loadLesson(id)]);
  signal.throwIfAborted();
  settleLessonOffer(id);

  const { name = t("player.unnamed"), avatar } = stored().player ?? {};
  const board = new SetBoard(game, { name, avatar: avatar ?? "fox" }, { play: judge });
  const progress = h("p", { class: "lesson-progress" });
  const coach = new Coach();
  root.classList.add("at-table");
  fill(
    root,
    topBar(GAMES[id].name, progress),
    h("main", null, coach.element, h("div", { class: "board-area" }, board.element)),
  );
  signal.addEventListener("abort", () => board.clear());

  let current = 0;

  /** @param {number} index */
  function begin(index) {
    current = index;
    progress.textContent = t("lesson.progress", { step: index + 1, steps: steps.length });
    board.begin(steps[index]);
    ask("task");
  }

  /** @param {"task" | "again"} mood */
  function ask(mood) {
    const step = steps[current];
    const task = t(`${id}.lesson.${step.name}`, { rival: botName({ seat: 1 }) });
    const showMe = button(t("lesson.showMe"), () => board.point(step.answers[0].move), { kind: "small" });
    coach.say("task", [mood === "again" && `${t("lesson.again")} `, task], showMe);
  }

  /** @param {Move} move */
  async function judge(move) {
    const step = steps[current];
    const answer = answerTo(step, move);
    if (!answer) {
      ask("again");
      board.point(step.answers[0].move);
      return false;
    }
    const why = moral(id, step);
    if (why === null) {
      begin(current + 1);
      return true;
    }
    coach.wait();
    await board.playOut(answer);
    const onwards =
      current + 1 < steps.length
        ? button(t("lesson.next"), () => begin(current + 1), { kind: "gold small", icon: "next" })
        : button(t("lesson.practise"), () => startPractice(id), { kind: "gold small", icon: "play" });
    coach.say("done", why, onwards);
    onwards.focus({ preventScroll: true });
    return true;
  }

  begin(0);
}
