// One decision back on the board, as its player saw it: to try again, or to be shown the better move.

import { useMemo, useState } from "preact/hooks";
import type { Decision, Move } from "../../api/schema";
import { Board } from "../../games/Board";
import { reasonInWords } from "../../games/context";
import { moveKey } from "../../games/moves";
import { Button, IconButton } from "../../ui/controls";
import { TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import { leaveView } from "../../ui/navigation";
import { t } from "../../ui/words";
import { Coach } from "../lessons/Coach";
import { logLines } from "../stage/log-lines";
import type { AtTable } from "../stage/stage";

/** Where the player stands: before an attempt, after a wrong one, or with the answer on the board. */
type Step = "first" | "find" | "same" | "other" | "found" | "shown";

export function Position(props: AtTable & { decision: Decision; isShown: boolean }) {
  const { open, game, decision } = props;
  const { value: table, error } = useLoad(
    () => open.source.seenFrom(decision.version, decision.seat),
    [decision],
  );
  const [{ step, attempt }, setState] = useState({
    step: (props.isShown ? "shown" : "first") as Step,
    attempt: 0,
  });
  const hint = useMemo(() => ({ move: decision.best }), [decision]);
  if (error) throw error;

  const moveOn = (step: Step) => setState({ step, attempt: attempt + 1 });
  const isAnswered = step === "found" || step === "shown";

  async function judge(move: Move) {
    const is = (other: Move) => table && moveKey(game, table, move) === moveKey(game, table, other);
    moveOn(is(decision.best) ? "found" : is(decision.move) ? "same" : "other");
    return false;
  }

  function words() {
    if (step === "first") return `${madeInWords(props, decision)} ${t("review.find")}`;
    if (!isAnswered) return t(`review.${step}`);
    const reason = reasonInWords(game, open.table.value, "hint", decision.reason) ?? decision.reason.text;
    return step === "found" ? `${t("review.found")} ${reason}` : reason;
  }

  const control = isAnswered ? (
    <Button kind="gold small" onPress={() => moveOn("find")}>
      {t("review.tryAgain")}
    </Button>
  ) : (
    <Button kind="small" onPress={() => moveOn("shown")}>
      {t("lesson.showMe")}
    </Button>
  );

  return (
    <div class="at-table">
      <TopBar title={t("review.title")}>
        <IconButton icon="close" label={t("review.back")} onPress={leaveView} />
      </TopBar>
      <main>
        <Coach mood={isAnswered ? "done" : "task"} control={control}>
          {words()}
        </Coach>
        <div class="board-area">
          {table && (
            <Board
              key={attempt}
              game={game}
              table={table}
              play={judge}
              hint={isAnswered ? hint : null}
              teaching
            />
          )}
        </div>
      </main>
    </div>
  );
}

export function madeInWords(stage: AtTable, { version, seat }: Decision): string {
  const { events, table } = stage.open;
  const own = events.value.slice(version, version + 2).filter((event) => event.seat === seat);
  return logLines(stage, own).at(0) ?? t("review.passed", { name: seatName(table.value.seats, seat) });
}
