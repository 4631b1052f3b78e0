// The bar over the board: what is asked for now, the last move, the notices, and a few buttons.

import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { secondsUntil } from "../../api/clock";
import { aboutGame, can } from "../../games/catalogue";
import { contextFor, reasonInWords } from "../../games/context";
import { cue } from "../../games/cues";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/controls";
import { TopBar } from "../../ui/layout";
import { roughly, useTick } from "../../ui/time";
import { announce } from "../../ui/toast";
import { t } from "../../ui/words";
import { openHowTo } from "../stage/HowToButton";
import { openLog } from "../stage/log";
import { lastLine } from "../stage/log-lines";
import { ReactButton } from "../talk/Reactions";
import { TalkButton } from "../talk/TalkButton";
import type { Advice } from "./BoardArea";
import { Fitted } from "./Fitted";
import { openMenu } from "./menu";
import { Notices } from "./Notices";
import type { InScene, Scene } from "./scene";
import { UndoButton } from "./takebacks";
import "./play-bar.css";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

export function PlayBar({ scene, advice }: InScene & { advice: Signal<Advice | null> }) {
  const { open, game } = scene;
  const table = open.table.value;
  const { name, race } = aboutGame(table.game);
  const isMyTurn = scene.isMyTurn.value;
  const { prompt, latest } = statusOf(scene);

  useLayoutEffect(() => {
    if (isMyTurn && !race) cue("turn");
  }, [isMyTurn]);

  return (
    <TopBar title={name} tab={isMyTurn ? t("table.yourTurn") : name}>
      {open.onScreen && (
        <p class="bar-code" translate={false}>
          {table.code}
        </p>
      )}
      <div class={classes("status-line", isMyTurn && "my-turn")}>
        <Fitted class="prompt" role="status" text={prompt} />
        {table.deadline && <Timer deadline={table.deadline} />}
      </div>
      <IconButton
        class="icon-button menu-button"
        icon="menu"
        label={t("menu.title")}
        onPress={() => openMenu(scene)}
      />
      <div class="under-status">
        <div class="lane">
          <div class="last-move">
            <Fitted class="latest" text={latest} />
            <IconButton icon="log" label={t("log.title")} onPress={() => openLog(scene)} />
          </div>
          <Notices scene={scene} />
        </div>
        <div class="tools">
          <IconButton
            class="icon-button help-button"
            icon="help"
            label={t("action.howTo")}
            onPress={() => openHowTo(table.game, game)}
          />
          <ReactButton open={open} />
          <UndoButton scene={scene} />
          {open.phone.holder.value && (
            <IconButton
              class="icon-button hide-button"
              icon="hide"
              label={t("pass.hide")}
              onPress={() => open.phone.cover()}
            />
          )}
          <TalkButton open={open} />
          {can(table.game, "hints") && table.options.hints && table.you !== null && (
            <IconButton
              icon="hint"
              label={t("table.hint")}
              disabled={!isMyTurn}
              onPress={() => advise(scene, advice)}
            />
          )}
        </div>
      </div>
    </TopBar>
  );
}

/** While nothing is asked of anybody, the prompt tells what the board is lingering on. */
function statusOf(scene: Scene) {
  const { open, game, playback, moves } = scene;
  const told = playback.told.value;
  if (!told) return { prompt: "", latest: "" };
  const table = open.phone.cut(told.table);
  const latest = lastLine(scene, table.version);
  if (moves.isWaiting.value) return { prompt: t("move.onItsWay"), latest };
  if (told.lingers) return { prompt: latest, latest: "" };
  if (table.status !== "playing") return { prompt: t("table.scoring"), latest };
  const ctx = contextFor(table.seats, { mode: open.onScreen ? "screen" : "player" });
  return { prompt: game.prompt?.(table, ctx) ?? "", latest };
}

function Timer({ deadline }: { deadline: string }) {
  useTick(TICK_MS);
  const seconds = secondsUntil(deadline);
  return (
    <p class={classes("timer", seconds < URGENT_SECONDS && "urgent")} role="timer">
      {t("table.timeLeft", { time: roughly(seconds) })}
    </p>
  );
}

async function advise({ open, game }: Scene, advice: Signal<Advice | null>) {
  const [table, viewer] = [open.table.value, open.viewer];
  if (!viewer) return;
  const { version, you } = table;
  const { move, reason: why } = await open.source.hint(viewer);
  // The table may have moved on meanwhile, or the hand have been covered.
  if (open.table.value.version !== version || open.table.value.you !== you) return;
  const reason = reasonInWords(game, table, "hint", why) ?? why.text;
  advice.value = { move, reason, version, you };
  announce(reason);
}
