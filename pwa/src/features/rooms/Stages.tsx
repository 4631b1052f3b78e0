// The room for those who are in it: its hall, one of its games, all of a round's boards, or the finale.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { keepAwake } from "../../state/device/wake-lock";
import { useFitToScreen } from "../../ui/fit-screen";
import { Boards } from "./Boards";
import { FinaleOnScreen, useFinale } from "./finale/OnScreen";
import { Game } from "./Game";
import { Hall } from "./Hall";
import { useKeepingUp } from "./keeping-up";
import type { InRoom } from "./Who";

export function Stages({ open }: InRoom) {
  const view = open.view.value;
  const ended = useFinale(open);
  useFitToScreen(open.onScreen);
  useKeepingUp(open);
  useEffect(() => {
    if (open.onScreen) keepAwake(open.signal);
  }, [open]);
  useLayoutEffect(() => void scrollTo(0, 0), [view.stage]);

  if (view.stage === "table" && open.byKey) return <Boards key={view.id} open={open} only={view.id} />;
  if (view.stage === "table") return <Game key={view.id} open={open} id={view.id} />;
  if (view.stage === "boards") return <Boards key={view.round} open={open} />;
  if (ended) return <FinaleOnScreen open={open} series={ended} />;
  return <Hall open={open} />;
}
