// This device's grab, which the server keeps secret until the round settles.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { noteTable, tableNotes } from "../../state/storage";
import type { Context } from "../contract";
import { type HorsesTable, targetOf } from "./rules";

export interface OwnGrab {
  seat: number;
  round: number;
  tile: string;
  right: boolean;
  /** As this device measured it. */
  ms: number;
  handicap: number;
}

declare module "../../state/storage.ts" {
  interface TableNotes {
    /** The latest grab at a table by turns, which is left and come back to. */
    grab?: OwnGrab;
  }
}

/** One player's part in the race: starting a round, and grabbing. */
export function useRacer(table: HorsesTable, ctx: Context) {
  const { id, options, state, you, legal_moves: moves } = table;
  /** This round's, or else the last one's. */
  const own = useSignal(rememberedGrab(table));
  const starting = useRef<Promise<unknown>>(Promise.resolve());
  const inPlay = () => (table.status === "playing" && own.value?.round === state.round ? own.value : null);
  /** What sets the dice going: a roll at a live table, and a look at one by turns. */
  const startMove = moves.find((move) => move.type === "roll" || move.type === "look");

  function start() {
    if (!startMove) return;
    ctx.cue("tap");
    const isLook = startMove.type === "look";
    const sent = ctx.play(startMove, { racing: isLook, watched: isLook });
    starting.current = Promise.all([starting.current, sent]);
  }

  async function grab(tile: string, ms: number) {
    const move = moves.find((legal) => legal.type === "grab" && legal.tile === tile);
    if (!move || !state.dice || you === null || inPlay()) return;
    const right = tile === targetOf(state.dice, state.middle);
    const made = { seat: you, round: state.round, tile, right, ms, handicap: table.handicaps_ms?.[you] ?? 0 };
    own.value = made;
    if (options.pace === "async") noteTable(id, { grab: made });
    ctx.cue("tap");

    // The dice can arrive before the answer to the roll, and no move is sent while another is out.
    await starting.current;
    const accepted = await ctx.play({ ...move, reaction_ms: ms }, { racing: true });
    if (!accepted && own.value === made) own.value = null;
  }

  return { lastGrab: own.value, grabInPlay: inPlay(), startMove, start, grab };
}

/** The grab that this device made before the page was loaded, if the server took it. */
function rememberedGrab({ id, you, state }: HorsesTable) {
  const { grab } = tableNotes(id);
  if (grab?.seat !== you) return null;
  const isWaiting = grab.round === state.round && state.grabbed.includes(you);
  return isWaiting || grab.round === state.last_round?.round ? grab : null;
}
