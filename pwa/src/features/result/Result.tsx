// The end of a game, and the ways to look back on it.

import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { cue } from "../../games/cues";
import { winnersOf } from "../../state/places";
import type { OpenTable } from "../../state/table/open-table";
import { lazy } from "../../ui/loading";
import { enterView, go, view } from "../../ui/navigation";
import { announce, toast } from "../../ui/toast";
import { t } from "../../ui/words";
import type { StageProps } from "../stage/stage";
import { Outcome } from "./Outcome";
import { headline } from "./Ranking";
import { pathTo } from "./Rematch";
import "./style.css";

const Review = lazy(() => import("../review/Review").then((module) => module.Review));
const Replay = lazy(() => import("../replay/Replay").then((module) => module.Replay));

export interface ResultProps extends StageProps {
  /** What else the players may go on to. */
  AfterGame?: ComponentType<{ open: OpenTable }>;
}

export function Result({ AfterGame, ...stage }: ResultProps) {
  const { open } = stage;
  // A room shows one table after another at one address, so a view names its table.
  const [review, replay] = [`${open.id}/review`, `${open.id}/replay`];
  const isReviewing = view.value?.startsWith(review);
  const isReplaying = view.value === replay;
  const [studied, study] = useState<number | null>(null);

  useEffect(() => celebrate(open), [open]);
  useEffect(() => followRematch(open), [open]);
  useLayoutEffect(() => void scrollTo(0, 0), [view.value]);

  if (isReviewing) return <Review {...stage} viewName={review} studied={studied} onStudy={study} />;
  if (isReplaying) return <Replay {...stage} studied={studied} />;
  return (
    <Outcome {...stage} onReview={() => enterView(review)} onReplay={() => enterView(replay)}>
      {AfterGame && <AfterGame open={open} />}
    </Outcome>
  );
}

/** Only for those who saw the game end. */
function celebrate({ table, events, phone, openedAt }: OpenTable) {
  if (!events.value.slice(openedAt).some(({ type }) => type === "game_scored")) return;
  const [seated, winners] = [phone.seated.value, winnersOf(table.value)];
  cue(seated.length > 0 && !seated.some(({ seat }) => winners.includes(seat)) ? "lose" : "win");
  announce(headline(table.value, phone.isShared.value));
}

function followRematch(open: OpenTable) {
  return open.onEvents((events) => {
    const { rematch_id: rematch, seats } = open.table.peek();
    if (!rematch || !events.some(({ type }) => type === "rematch_made")) return;
    // Whoever is looking back, or has left, is only told. The result then leads to the rematch.
    const seated = open.phone.seated.peek();
    const hasLeft = seated.length > 0 && seated.every(({ seat }) => seats[seat].left);
    if (!view.peek()?.startsWith(open.id) && !hasLeft) go(pathTo(open, rematch));
    toast(t("result.rematchMade"));
  });
}
