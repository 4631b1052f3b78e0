// A game's lesson that plays itself, round and round, for a table screen while people join.

import { useState } from "preact/hooks";
import { sleep } from "../../api/wait";
import { useLoad } from "../../ui/loading";
import { complain } from "../../ui/toast";
import { hasLesson, type Step } from "./lesson";
import { SetBoard, SetBoardView } from "./set-board";

const LOOK_MS = 2000;
const POINT_MS = 1500;
const READ_MS = 4500;

export function Demonstration({ game }: { game: string }) {
  const [now, setNow] = useState<{ board: SetBoard; step: Step }>();

  async function run(signal: AbortSignal) {
    const board = await SetBoard.load(game, { name: "Robo", bot: "easy" });
    const steps = board.steps.filter((step) => board.moral(step));
    for (let turn = 0; !signal.aborted; turn++) {
      const step = steps[turn % steps.length];
      board.begin(step);
      setNow({ board, step });
      await sleep(LOOK_MS);
      board.point(step.answers[0].move);
      await sleep(POINT_MS);
      await board.playOut(step.answers[0]);
      await sleep(READ_MS);
    }
  }
  useLoad(async (signal) => hasLesson(game) && run(signal).catch(complain), [game, hasLesson(game)]);

  if (!hasLesson(game)) return null;
  return (
    <figure class="demonstration">
      <div class="board-area" inert>
        {now && <SetBoardView key={now.board.id} board={now.board} cue={() => {}} />}
      </div>
      <figcaption>{now?.board.moral(now.step)}</figcaption>
    </figure>
  );
}
