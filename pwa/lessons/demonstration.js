// A game's lesson that plays itself, round and round, for a table screen while people join.

/** @import { GameId, GameModule } from "../types.js" */
import { h } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { complain } from "../ui/toast.js";
import { loadLesson, moral, SetBoard } from "./set-board.js";

const LOOK_MS = 2000;
const POINT_MS = 1500;
const READ_MS = 4500;

/**
 * @param {GameId} id
 * @param {GameModule} game
 * @param {AbortSignal} signal
 */
export function demonstration(id, game, signal) {
  const board = new SetBoard(game, { bot: "easy" }, { cue() {} });
  const caption = h("figcaption");
  board.element.inert = true;

  async function run() {
    const steps = (await loadLesson(id)).filter((step) => moral(id, step));
    for (let turn = 0; !signal.aborted; turn++) {
      const step = steps[turn % steps.length];
      caption.textContent = moral(id, step);
      board.begin(step);
      await sleep(LOOK_MS);
      board.point(step.answers[0].move);
      await sleep(POINT_MS);
      await board.playOut(step.answers[0]);
      await sleep(READ_MS);
    }
  }

  signal.addEventListener("abort", () => board.clear());
  run().catch(complain);
  return h("figure", { class: "demonstration" }, board.element, caption);
}
