// The dice stop at `reveal_at`, and a reaction is timed from when this screen first showed them.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { HorsesState } from "../../api/schema.d";
import type { Context } from "../contract";
import { Picture } from "../shared/art";
import { wantsStillness } from "../shared/motion";
import { Spoken } from "../shared/Spoken";
import { Faces } from "./pieces";
import { diceInWords } from "./words";

const SIDES = ["blue", "green", "orange", "purple", "red", "yellow"];

/** Holds when the roll now in play was painted, on the clock of `performance.now()`, and null until then. */
export function useShownAt({ round, dice, reveal_at: revealAt }: HorsesState, ctx: Context) {
  const shownAt = useMemo(() => signal<number | null>(null), [round, `${dice}`]);
  useLayoutEffect(() => {
    if (!dice || !revealAt) return;
    // A frame is painted as its callback ends, and a hidden tab gets none. So the reaction time starts
    // when the player could first see the dice, and follows the clock even if that is corrected meanwhile.
    let frame = requestAnimationFrame(function onFrame(frameTime) {
      const { here, server } = clocksIn(frameTime, ctx);
      if (ctx.mode === "replay" || server >= Date.parse(revealAt)) shownAt.value = here;
      else frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [shownAt]);
  return shownAt;
}

let lastReading = { frameTime: -1, here: 0, server: 0 };

/** The sides of one screen share a reading, so that they show the dice in the same frame and time from the same instant. */
function clocksIn(frameTime: number, ctx: Context) {
  if (ctx.mode !== "side" || frameTime !== lastReading.frameTime) {
    lastReading = { frameTime, here: performance.now(), server: ctx.serverNow() };
  }
  return lastReading;
}

/** Only this reads `shownAt`, so that the frame which shows the dice has little else to draw. */
export function Dice({ state, shownAt }: { state: HorsesState; shownAt: ReturnType<typeof useShownAt> }) {
  const { dice, last_round: lastRound } = state;
  const isShown = dice && shownAt.value !== null;
  const faces = isShown ? dice : !dice && lastRound?.dice;
  const Hidden = dice && !wantsStillness() ? Tumbling : Blank;
  return (
    <div class="horses-dice" role="status" data-stage={isShown ? "shown" : dice ? "tumbling" : "resting"}>
      {faces ? <Faces colours={faces} /> : [<Hidden key={0} />, <Hidden key={1} />]}
      {isShown && <Spoken text={diceInWords(dice)} />}
    </div>
  );
}

function Blank() {
  return (
    <span class="horses-die is-blank">
      <Picture id="horses-shoe" />
    </span>
  );
}

/** It spins the same way at every roll, so watching it gives nothing away. */
function Tumbling() {
  return (
    <span class="horses-cube">
      <Faces colours={SIDES} />
    </span>
  );
}
