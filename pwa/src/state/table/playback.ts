// Hands a board one table at a time, at the pace at which it can show them. A slow board skips tables, but never
// events. At a table by turns, it first plays what has happened since the last look.

import { computed, signal } from "@preact/signals";
import { serverNow } from "../../api/clock";
import { pageVisible } from "../../api/link";
import type { Event, Table } from "../../api/schema";
import { sleep, until, whenever } from "../../api/wait";
import { noteTable, tableNotes } from "../storage";
import type { Snapshot } from "./feed";
import { isMove, isOwnMove, sinceUndoing, wasUndone } from "./history";
import type { OpenTable } from "./open-table";

const STEP_MS = 900;
const MOVES_PLAYED_BACK = 12;

export interface Frame {
  /** It has its viewer's hand, so `Phone.cut` comes between it and the screen. */
  table: Table;
  /** Those that lead to it from the frame before. */
  events: Event[];
  /** It is played back, and the table has moved on since. */
  isPast: boolean;
}

export function hasMissedMoves(open: OpenTable): boolean {
  const { table, events } = open.snapshot.value;
  if (table.options.pace !== "async" || open.phone.seated.value.length === 0) return false;
  return events.slice(lastLook(open)).some((event) => isMove(event) && !isMine(open, event));
}

export class Playback {
  readonly frame = signal<Frame | null>(null);
  /** The frame that words should speak of. It lingers while the board is still showing its events. */
  readonly told = signal<(Frame & { lingers: boolean }) | null>(null);
  /** What has happened since the last look, until the player has read it. */
  readonly missed = signal<Event[]>([]);
  /** Whether the board has finished showing the newest table. */
  readonly isCaughtUp = computed(() => this.#done.value === this.open.snapshot.value);

  readonly #done = signal<Snapshot | null>(null);
  #cameBackAt = Number.NEGATIVE_INFINITY;
  #release = () => {};
  #skip = () => {};

  /** @param isTimed whether a table's viewer is being timed, so that nothing may stand in their way */
  constructor(
    private readonly open: OpenTable,
    private readonly isTimed: (table: Table) => boolean = () => false,
  ) {}

  /** Runs until `stage` aborts. */
  async run(stage: AbortSignal): Promise<void> {
    const noteReturn = () => (this.#cameBackAt = performance.now());
    whenever(() => pageVisible.value, noteReturn, stage);
    while (!stage.aborted) {
      const snapshot = this.open.snapshot.peek();
      const last = this.#done.peek();
      const news = last ? snapshot.events.slice(last.events.length) : [];
      const events = await this.#catchUp(snapshot, news);
      await this.#show({ table: snapshot.table, events, isPast: false });
      this.#done.value = snapshot;
      await until(() => this.open.snapshot.value !== snapshot);
    }
  }

  /** To be called when the frame has been shown, or when something else stands in the board's place. */
  shown({ version }: Table): void {
    if (version === this.frame.peek()?.table.version) this.#release();
  }

  /** Goes straight to the table as it is now. */
  skip(): void {
    this.#skip();
  }

  dismissMissed(): void {
    this.missed.value = [];
    this.skip();
  }

  async #show(frame: Frame) {
    const events = sinceUndoing(frame.events);
    const isShown = events.length > 0 && new Promise<void>((resolve) => (this.#release = resolve));
    const next = { ...frame, events };
    this.frame.value = next;
    // Most boards need no time, and the words then change only once.
    const lingering = setTimeout(() => (this.told.value = { ...next, lingers: true }));
    await isShown;
    clearTimeout(lingering);
    if (this.frame.peek() === next) this.told.value = { ...next, lingers: frame.isPast };
  }

  /** @returns the events that lead on to the snapshot's table */
  async #catchUp(snapshot: Snapshot, news: Event[]): Promise<Event[]> {
    const { table, events: log, viewer, isStale } = snapshot;
    if (table.options.pace !== "async" || this.open.onScreen || isStale) return news;
    if (news.some((event) => isMine(this.open, event))) this.missed.value = [];
    const missed = this.#done.peek() ? this.#whileAway(news) : log.slice(lastLook(this.open));
    noteTable(table.id, { seen: table.version });
    if (missed.length > 0) this.missed.value = [...this.missed.peek(), ...missed];

    const moves = missed.filter((event) => isMove(event) && !wasUndone(event, log)).slice(-MOVES_PLAYED_BACK);
    if (moves.length === 0 || this.isTimed(table)) return news;
    const skipped = new Promise<null>((resolve) => (this.#skip = () => resolve(null)));
    let drawn = moves[0].version - 1;
    for (const { version } of moves) {
      const past = await Promise.race([skipped, this.open.source.at(version - 1, viewer)]);
      if (!past) return [];
      const frame = {
        table: { ...past, legal_moves: [] },
        events: log.slice(drawn, past.version),
        isPast: true,
      };
      if (!(await Promise.race([skipped, Promise.all([this.#show(frame), sleep(STEP_MS)])]))) return [];
      drawn = past.version;
    }
    return log.slice(drawn);
  }

  #whileAway(news: Event[]) {
    const cameBack = serverNow() - (performance.now() - this.#cameBackAt);
    return news.filter((event) => Date.parse(event.at) < cameBack);
  }
}

/** The last version that I saw here, or my own last move if I made that on another device. */
function lastLook(open: OpenTable) {
  const { seen, queued } = tableNotes(open.id);
  // A queued move is made without a look.
  const myLastMove = queued ? undefined : open.events.value.findLast((event) => isMine(open, event));
  return Math.max(seen, myLastMove?.version ?? 0);
}

function isMine({ phone }: OpenTable, event: Event) {
  return phone.seated.value.some(({ seat }) => isOwnMove(event, seat));
}
