// What the parts of a table in play share.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Table } from "../../api/schema";
import { steady } from "../../state/steady";
import { MoveSender } from "../../state/table/moves";
import type { LocalSeat } from "../../state/table/phone";
import { Playback } from "../../state/table/playback";
import { confirmFirst, openSheet, type Sheet } from "../../ui/sheet";
import type { StageProps } from "../stage/stage";

export interface Scene extends StageProps {
  playback: Playback;
  moves: MoveSender;
  /** What the board is given: the playback's frame, without a hand that may not be shown. */
  onBoard: ReadonlySignal<Table | undefined>;
  /** Those here who play at once, each on a side of the screen. It is empty where a phone is passed round. */
  sides: ReadonlySignal<LocalSeat[]>;
  /** The playback's frame as one of those is told it. */
  seenFrom(seat: number): Table | undefined;
  /** Whether the board is ready for a move from this phone. */
  isMyTurn: ReadonlySignal<boolean>;
  /** Aborts when the play is over, or the page is left. */
  signal: AbortSignal;
}

export interface InScene {
  scene: Scene;
}

export function setScene(stage: StageProps, signal: AbortSignal): Scene {
  const { open, game } = stage;
  const playback = new Playback(open, game.isTimed);
  const seen = computed(() => {
    const frame = playback.frame.value;
    return frame ? open.phone.cut(frame.table) : undefined;
  });
  const moves = new MoveSender(open, seen);
  const onBoard = computed(() =>
    seen.value && moves.isWaiting.value ? { ...seen.value, legal_moves: [] } : seen.value,
  );
  const sides = steady(() => {
    const { table, isStale } = open.snapshot.value;
    const isSideBySide = game.forSeat && table.options.pace === "live" && open.phone.hidesHands.value;
    return isSideBySide && !isStale ? open.phone.staying.value : [];
  });
  const seenFrom = (seat: number) => seen.value && game.forSeat?.(seen.value, seat);
  const isMyTurn = computed(() => {
    const told = playback.told.value;
    if (!told || told.lingers || moves.isWaiting.value) return false;
    if (sides.value.some(({ seat }) => seenFrom(seat)?.legal_moves.length)) return true;
    return open.phone.cut(told.table).legal_moves.length > 0;
  });
  return { ...stage, playback, moves, onBoard, sides, seenFrom, isMyTurn, signal };
}

/** A sheet that is of no use once the play is over. */
export function openPlaySheet({ signal }: Scene, title: string, content: Sheet["content"]): Sheet {
  return closedWith(signal, openSheet(title, content));
}

/** Asks one of the people here before a step of theirs that is hard to undo. */
export function confirmWith(
  scene: Scene,
  who: LocalSeat,
  label: string,
  warning: string,
  act: () => unknown,
) {
  scene.open.phone.address(who);
  closedWith(scene.signal, confirmFirst(label, warning, act));
}

export function closedWith(signal: AbortSignal, sheet: Sheet): Sheet {
  signal.addEventListener("abort", sheet.close);
  return sheet;
}
