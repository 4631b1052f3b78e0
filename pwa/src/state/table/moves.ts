// Sends one move at a time, and knows whether the table on screen shows it yet.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move, Table } from "../../api/schema";
import type { Delivery } from "../outbox";
import { noteTable, tableNotes } from "../storage";
import { isOwnMove } from "./history";
import type { OpenTable } from "./open-table";
import type { LocalSeat } from "./phone";

// Most answers come sooner than this, and the board is then drawn only once.
const SHOW_WAITING_MS = 300;

export interface Manner {
  /** Everybody makes it at once, so the table is expected to move on meanwhile. */
  racing?: boolean;
  /** It starts a clock on what it shows. */
  watched?: boolean;
}

interface Sent {
  after: number;
  seat: number;
  /** The version of its answer. */
  shownFrom: ReadonlySignal<number>;
  isSlow: ReadonlySignal<boolean>;
}

export class MoveSender {
  /** Whether a move has been on its way for long enough to say so, and to offer no other. */
  readonly isWaiting = computed(() => this.#isOnItsWay.value && Boolean(this.#latest.value?.isSlow.value));

  readonly #latest = signal<Sent | null>(null);
  /** The feed may beat the answer. */
  readonly #isOnItsWay = computed(() => {
    const [sent, version] = [this.#latest.value, this.onBoard.value?.version ?? 0];
    if (!sent || version >= sent.shownFrom.value) return false;
    return !this.open.events.value.slice(sent.after, version).some((event) => isOwnMove(event, sent.seat));
  });

  /**
   * @param onBoard the table that the player sees
   * @param only the one seat that it sends for, where several here move at once. Otherwise it sends for the viewer.
   */
  constructor(
    private readonly open: OpenTable,
    private readonly onBoard: ReadonlySignal<Table | undefined>,
    private readonly only?: LocalSeat,
  ) {
    const earlier = open.source.latestMove();
    // Whoever sent it has told the player if it failed.
    if (earlier && (!only || earlier.kept.seat === only.seat)) this.#follow(earlier, true).catch(() => null);
  }

  /** Whether it was made. A prompt refusal rejects. */
  async play(move: Move, { racing, watched = false }: Manner = {}): Promise<boolean> {
    const [table, viewer] = [this.onBoard.value, this.only?.player ?? this.open.viewer];
    if (this.#isOnItsWay.value || !table || table.you === null || !viewer) return false;
    const { id, game, you, version } = table;
    if (tableNotes(id).refusal) noteTable(id, { refusal: null });
    const body = racing ? { move } : { move, version };
    const made = { game, player: viewer.id, seat: you, after: version, body };
    return this.#follow(this.open.source.move(made, watched), false);
  }

  async #follow({ kept: { after, seat }, answer }: Delivery, isOld: boolean) {
    const [shownFrom, isSlow] = [signal(Number.POSITIVE_INFINITY), signal(isOld)];
    this.#latest.value = { after, seat, shownFrom, isSlow };
    setTimeout(() => (isSlow.value = true), SHOW_WAITING_MS);
    let version: number | null = null;
    try {
      version = await answer;
    } finally {
      shownFrom.value = version ?? 0;
    }
    if (version !== null) await this.open.reach(version);
    return version !== null;
  }
}
