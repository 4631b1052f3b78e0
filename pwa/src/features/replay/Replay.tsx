// A finished game on its own board, at any step.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../games/Board";
import { aboutGame } from "../../games/catalogue";
import { Button, IconButton } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { leaveView } from "../../ui/navigation";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { apart, costliest, loadReview } from "../review/findings";
import { logLine } from "../stage/log-lines";
import type { AtTable } from "../stage/stage";
import { AllHands } from "./AllHands";
import { Playback } from "./playback";
import "./style.css";

/** `studied` is the seat that somebody who did not play has chosen in the review. */
export function Replay({ studied, ...stage }: AtTable & { studied: number | null }) {
  const { open, game } = stage;
  const playback = usePlayback(stage);
  const [showsHands, showHands] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => controls.current?.querySelector("button")?.focus(), []);

  const [{ game: id, you, seats }, frame, step] = [
    open.table.value,
    playback.frame.value,
    playback.step.value,
  ];
  const { milestone } = aboutGame(id);
  const marked = game.hands ? (you ?? studied) : null;
  const leap = (way: "previous" | "next", icon: "back" | "next") =>
    milestone && (
      <IconButton
        class="icon-button replay-leap"
        icon={icon}
        label={t(`${id}.replay.${way}`)}
        onPress={() => void playback.leap(milestone, way)}
      >
        <Icon name={icon} />
      </IconButton>
    );

  return (
    <div class="at-table">
      <TopBar title={t("result.replay")}>
        <div class="status-line">
          <p class="prompt" role="status">
            {frame && logLine(stage, playback.steps[frame.step])}
          </p>
        </div>
        <IconButton icon="close" label={t("replay.close")} onPress={leaveView} />
      </TopBar>
      <main class="replay">
        <div class="board-area">
          {frame && (
            <Board
              game={game}
              mode="replay"
              table={frame.table}
              events={frame.events}
              onShown={(table) => (playback.acted.value = table)}
            />
          )}
        </div>
        {showsHands && frame && <AllHands {...stage} seats={seats} version={frame.table.version} />}
        <div class="replay-controls felt" ref={controls}>
          <IconButton
            icon={playback.isPlaying ? "pause" : "play"}
            label={t(playback.isPlaying ? "replay.pause" : "replay.play")}
            onPress={() => void (playback.isPlaying ? playback.pause() : playback.play())}
          />
          {leap("previous", "back")}
          <IconButton
            icon="back"
            label={t("replay.previous")}
            onPress={() => void playback.jumpTo(step - 1)}
          />
          <div class="replay-slider">
            <input
              type="range"
              min={0}
              max={playback.last}
              value={step}
              aria-label={t("replay.position")}
              aria-valuetext={t("lesson.progress", { step: step + 1, steps: playback.steps.length })}
              onInput={(event) => playback.jumpTo(event.currentTarget.valueAsNumber)}
            />
            {marked !== null && <Marks {...stage} seat={marked} playback={playback} />}
          </div>
          <IconButton icon="next" label={t("replay.next")} onPress={() => void playback.jumpTo(step + 1)} />
          {leap("next", "next")}
          {game.hands && (
            <Button
              kind="small replay-hands"
              aria-pressed={showsHands}
              onPress={() => showHands(!showsHands)}
            >
              {t("replay.hands")}
            </Button>
          )}
        </div>
      </main>
    </div>
  );
}

function usePlayback(stage: AtTable): Playback {
  const { open } = stage;
  const playback = useMemo(() => {
    const log = open.events.peek();
    const steps = log.filter((event) => logLine(stage, event) !== null);
    return new Playback(steps, log, (version) => open.source.at(version, open.viewer));
  }, [open]);
  useLayoutEffect(() => {
    playback.jumpTo(0);
    const stop = playback.failure.subscribe((error) => error && complain(error));
    return () => {
      stop();
      playback.pause();
    };
  }, [playback]);
  return playback;
}

/** A button over the slider for each of a seat's costliest decisions, which leads to just before it. */
function Marks({ open, seat, playback }: AtTable & { seat: number; playback: Playback }) {
  const { value: review } = useLoad((signal) => loadReview(open.source, signal), [open]);
  const worst = review ? costliest(review, open.table.value.seats[seat], open.events.value) : [];
  const stops = worst.map(({ version }) => playback.steps.findLastIndex((event) => event.version <= version));
  return apart(stops.map((step) => step / playback.last)).map((along, rank) => (
    <button
      key={worst[rank].version}
      type="button"
      class="replay-mark"
      style={{ "--along": along }}
      aria-label={t("replay.mark", { rank: rank + 1 })}
      onClick={() => playback.jumpTo(stops[rank])}
    >
      {rank + 1}
    </button>
  ));
}
