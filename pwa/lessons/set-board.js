// A game's real board on a lesson's set positions, with no server behind it.

/** @import { Board, BoardContext, GameId, GameModule, Move, Seat } from "../types.js" */
/** @import { Answer, Frame, Step } from "./types.js" */
import { botName } from "../games/avatars/index.js";
import "./style.css";
import { h } from "../lib/dom.js";
import { hasMessage, t } from "../lib/i18n.js";
import { sleep } from "../lib/time.js";
import { boardContext } from "../table/context.js";

const BEFORE_REPLY_MS = 700;

/**
 * @param {GameId} id
 * @returns {Promise<Step[]>}
 */
export async function loadLesson(id) {
  return (await import(`../games/${id}/lesson.json`)).default;
}

/**
 * What a step has shown, or null if it only leads on to the next.
 *
 * @param {GameId} id
 * @param {Step} step
 */
export function moral(id, { name }) {
  const key = `${id}.lesson.${name}.why`;
  return hasMessage(key) ? t(key, { rival: botName({ seat: 1 }) }) : null;
}

export class SetBoard {
  element = h("div", { class: "board" });

  #game;
  #seats;
  #ctx;
  /** @type {Board | null} */
  #board = null;
  #startedAt = 0;

  /**
   * @param {GameModule} game
   * @param {Partial<Seat>} learner
   * @param {Partial<BoardContext>} overrides
   */
  constructor(game, learner, overrides) {
    const seats = /** @type {Seat[]} */ ([
      { seat: 0, ...learner },
      { seat: 1, bot: "easy" },
    ]);
    this.#game = game;
    this.#seats = seats;
    this.#ctx = {
      ...boardContext("player", () => seats),
      serverNow: () => performance.now() - this.#startedAt,
      teaching: true,
      ...overrides,
    };
  }

  /** @param {Step} step */
  begin(step) {
    this.clear();
    this.#startedAt = performance.now();
    this.#board = this.#game.mount(this.element, this.#ctx);
    this.#show(step.start);
  }

  /** @param {Move} move */
  point(move) {
    this.#board?.showHint(move);
  }

  /**
   * @param {Answer} answer
   * @returns {Promise<unknown>} once its last frame is up
   */
  async playOut({ frames }) {
    const board = this.#board;
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await sleep(BEFORE_REPLY_MS);
      if (this.#board !== board) return;
      const lingering = this.#show(frame);
      if (frame.table.result) await lingering;
    }
  }

  clear() {
    this.#board?.destroy();
    this.#board = null;
  }

  /** @param {Frame} frame */
  #show({ table, events }) {
    const whole = { id: "lesson", options: { pace: "live" }, you: 0, seats: this.#seats, ...table };
    return this.#board?.update(/** @type {any} */ (whole), events);
  }
}
