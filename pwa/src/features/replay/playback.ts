// Where a replay stands, and how it moves on.

import { signal } from "@preact/signals";
import type { Event, Table } from "../../api/schema";
import { sleep, until } from "../../api/wait";
import { sinceUndoing } from "../../state/table/history";

const STEP_MS = 900;

export interface Frame {
  step: number;
  table: Table;
  /** Those for the board to act out. A jump has none. */
  events: Event[];
}

export class Playback {
  /** The step that is asked for. `frame` follows it as fast as the link allows. */
  readonly step = signal(0);
  readonly frame = signal<Frame | null>(null);
  readonly failure = signal<unknown>(null);
  /** The latest table that the board has finished showing. */
  readonly acted = signal<Table | null>(null);
  readonly last: number;

  /** Names the run that is under way, so that an older one knows to stop. */
  readonly #run = signal<symbol | null>(null);
  #loading: Promise<void> | null = null;

  /** @param steps those of the `log`'s events that a replay stops at */
  constructor(
    readonly steps: readonly Event[],
    private readonly log: readonly Event[],
    private readonly tableAt: (version: number) => Promise<Table>,
  ) {
    this.last = steps.length - 1;
  }

  get isPlaying(): boolean {
    return this.#run.value !== null;
  }

  pause(): void {
    this.#run.value = null;
  }

  jumpTo(step: number): Promise<void> {
    this.pause();
    return this.#show(Math.min(Math.max(step, 0), this.last));
  }

  /** To the next event of a type, or the one before, and failing that to the end. */
  leap(type: string, way: "previous" | "next"): Promise<void> {
    const [at, stops] = [
      this.step.value,
      [...this.steps.keys()].filter((step) => this.steps[step].type === type),
    ];
    return this.jumpTo(
      way === "next"
        ? (stops.find((step) => step > at) ?? this.last)
        : (stops.findLast((step) => step < at) ?? 0),
    );
  }

  async play(): Promise<void> {
    const run = Symbol("run");
    const isOver = () => this.#run.value !== run;
    this.#run.value = run;
    for (let step = (this.step.value + 1) % this.steps.length; !isOver(); step++) {
      const acted = this.#show(step).then(() =>
        until(() => isOver() || this.acted.value === this.frame.value?.table),
      );
      await Promise.all([acted, sleep(STEP_MS)]);
      if (step === this.last && !isOver()) this.pause();
    }
  }

  #show(step: number) {
    this.step.value = step;
    this.#loading ??= this.#catchUp()
      .catch((error) => {
        this.pause();
        this.failure.value = error;
      })
      .finally(() => (this.#loading = null));
    return this.#loading;
  }

  /** One request at a time, however fast the slider is dragged. */
  async #catchUp() {
    while (this.frame.value?.step !== this.step.value) {
      const [step, before] = [this.step.value, this.frame.value];
      const table = await this.tableAt(this.steps[step].version);
      const isOnwards = this.isPlaying && before?.step === step - 1;
      const events = isOnwards ? this.log.slice(this.steps[step - 1].version, table.version) : [];
      this.frame.value = { step, table: { ...table, legal_moves: [] }, events: sinceUndoing(events) };
    }
  }
}
