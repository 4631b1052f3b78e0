// The table in play: the game's board, under a bar whose height never changes.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { abortsWith } from "../../api/wait";
import { complain } from "../../ui/toast";
import type { StageProps } from "../stage/stage";
import { type Advice, BoardArea } from "./BoardArea";
import { SpokenKeys } from "./keys";
import { PlayBar } from "./PlayBar";
import { setScene } from "./scene";
import "./play.css";

/** `onEnded` is called once the board has shown the finished game. */
export function Play({ onEnded, ...stage }: StageProps & { onEnded: () => void }) {
  const { open } = stage;
  const over = useMemo(() => abortsWith(open.signal), [open]);
  const scene = useMemo(() => setScene(stage, over.signal), [over]);
  const advice = useSignal<Advice | null>(null);

  useLayoutEffect(() => {
    scene.playback.run(over.signal).catch(complain);
    return () => over.abort();
  }, [scene]);

  const hasEnded = scene.playback.isCaughtUp.value && open.table.value.status === "finished";
  useLayoutEffect(() => {
    if (hasEnded) onEnded();
  }, [hasEnded]);

  return (
    <div class="at-table in-play">
      <PlayBar scene={scene} advice={advice} />
      <main>
        <SpokenKeys scene={scene} />
        <BoardArea scene={scene} advice={advice} />
      </main>
    </div>
  );
}
