// A game's real board on a lesson's set positions, with no server behind it.

import { signal } from "@preact/signals";
import type { Move, Seat, Table } from "../../api/schema";
import { sleep } from "../../api/wait";
import { Board } from "../../games/Board";
import { aboutGame, loadGame } from "../../games/catalogue";
import type { Context, Game, Hint } from "../../games/contract";
import { seatName } from "../../ui/names";
import { hasMessage, t } from "../../ui/words";
import { type Answer, type Frame, loadSteps, type Step } from "./lesson";
import "./style.css";

const BEFORE_REPLY_MS = 700;
const RIVAL = { seat: 1, name: "Pixel", bot: "easy" };

export class SetBoard {
  readonly hint = signal<Hint | null>(null);
  readonly shown = signal<{ table: Table; events: Frame["events"] } | null>(null);
  /** Each step's position is at time 0 on a clock of its own. */
  begun = { count: 0, at: 0 };
  onShown = () => {};

  private constructor(
    readonly id: string,
    readonly game: Game,
    readonly steps: Step[],
    private readonly learner: Partial<Seat>,
  ) {}

  static async load(id: string, learner: Partial<Seat>) {
    const [game, steps] = await Promise.all([loadGame(id), loadSteps(id)]);
    return new SetBoard(id, game, steps, learner);
  }

  task({ name }: Step) {
    return t(`${this.id}.lesson.${name}`, { rival: seatName([RIVAL], 0) });
  }

  /** What a step has shown, or null if it only leads on to the next. */
  moral(step: Step) {
    const why = { ...step, name: `${step.name}.why` };
    return hasMessage(`${this.id}.lesson.${why.name}`) ? this.task(why) : null;
  }

  begin(step: Step) {
    this.begun = { count: this.begun.count + 1, at: performance.now() };
    this.show(step.start);
  }

  point(move: Move) {
    this.hint.value = { move };
  }

  /** Resolves once the last frame is up, and at the end of a game once the board has shown that too. */
  async playOut({ frames }: Answer) {
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await sleep(BEFORE_REPLY_MS);
      this.show(frame);
      if (frame.table.result) await new Promise<void>((resolve) => (this.onShown = resolve));
    }
  }

  private show({ table, events }: Frame) {
    const others = Array.from({ length: aboutGame(this.id).minPlayers - 2 }, (_, more) => more + 2);
    const rivals = [RIVAL, ...others.map((seat) => ({ ...RIVAL, seat, name: `${RIVAL.name} ${seat}` }))];
    const seats = [{ seat: 0, name: "", ...this.learner }, ...rivals];
    // A board reads no more of a table than this.
    const whole = {
      id: "lesson",
      game: this.id,
      options: { pace: "live" },
      you: 0,
      seats,
      ...table,
    } as Table;
    this.hint.value = null;
    this.shown.value = { table: whole, events };
  }
}

export function SetBoardView({
  board,
  ...rest
}: { board: SetBoard } & Partial<Pick<Context, "play" | "cue">>) {
  const shown = board.shown.value;
  return (
    shown && (
      <Board
        key={board.begun.count}
        game={board.game}
        {...shown}
        hint={board.hint.value}
        teaching
        serverNow={() => performance.now() - board.begun.at}
        onShown={(table) => table === board.shown.peek()?.table && board.onShown()}
        {...rest}
      />
    )
  );
}
