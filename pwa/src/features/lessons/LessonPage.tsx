// A game's lesson, at /lesson/GAME: the learner makes each kind of move, and is told why it worked.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../../api/schema";
import { aboutGame, isKnownGame } from "../../games/catalogue";
import { refreshGames } from "../../state/installed";
import { owner } from "../../state/me";
import { Button } from "../../ui/controls";
import { DeadEnd, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { t } from "../../ui/words";
import { startPractice } from "../practice/start";
import { Coach } from "./Coach";
import { answerTo, hasLesson } from "./lesson";
import { settleLessonOffer } from "./offer";
import { SetBoard, SetBoardView } from "./set-board";

export function LessonPage({ game }: { game: string }) {
  const { value: board, error } = useLoad(() => open(game), [game]);
  if (error) throw error;
  if (board === null)
    return <DeadEnd message={t(isKnownGame(game) ? "page.notFound" : "page.unknownGame")} />;
  return board ? <Lesson board={board} /> : null;
}

async function open(game: string) {
  if (!hasLesson(game)) await refreshGames();
  if (!hasLesson(game)) return null;
  const { name = "", avatar } = owner.value ?? {};
  const board = await SetBoard.load(game, { name, avatar: avatar ?? "fox" });
  settleLessonOffer(game);
  board.begin(board.steps[0]);
  return board;
}

function Lesson({ board }: { board: SetBoard }) {
  const { id, steps } = board;
  const [index, setIndex] = useState(0);
  const [stage, setStage] = useState<"task" | "again" | "playing" | "done">("task");
  const main = useRef<HTMLElement>(null);
  const step = steps[index];
  const showAnswer = () => board.point(step.answers[0].move);

  useLayoutEffect(() => {
    if (stage === "done") main.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [stage]);

  function next() {
    board.begin(steps[index + 1]);
    setIndex(index + 1);
    setStage("task");
  }

  async function judge(move: Move) {
    const answer = answerTo(step, move);
    if (!answer) {
      setStage("again");
      showAnswer();
    } else if (board.moral(step) === null) {
      next();
    } else {
      setStage("playing");
      await board.playOut(answer);
      setStage("done");
    }
    return answer !== undefined;
  }

  const onwards =
    index + 1 < steps.length ? (
      <Button key="next" kind="gold small" icon="next" onPress={next}>
        {t("lesson.next")}
      </Button>
    ) : (
      <Button key="practise" kind="gold small" icon="play" onPress={() => startPractice(id)}>
        {t("lesson.practise")}
      </Button>
    );
  const showMe = stage !== "playing" && (
    <Button kind="small" onPress={showAnswer}>
      {t("lesson.showMe")}
    </Button>
  );
  return (
    <div class="at-table">
      <TopBar title={aboutGame(id).name}>
        <p class="lesson-progress">{t("lesson.progress", { step: index + 1, steps: steps.length })}</p>
      </TopBar>
      <main ref={main}>
        {stage === "done" ? (
          <Coach mood="done" control={onwards}>
            {board.moral(step)}
          </Coach>
        ) : (
          <Coach mood="task" control={showMe}>
            {stage === "again" ? `${t("lesson.again")} ${board.task(step)}` : board.task(step)}
          </Coach>
        )}
        <div class="board-area">
          <SetBoardView board={board} play={judge} />
        </div>
      </main>
    </div>
  );
}
