// The dice tray. It stops the dice at `reveal_at`, and knows when this screen first showed them.

import { fill, h } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { spoken } from "../shared/text.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { State } from "./types.js" */

const FACES = ["blue", "green", "orange", "purple", "red", "yellow"];

/** @param {string} colour */
export function dieFace(colour) {
  const attributes = {
    class: "horses-die",
    "data-colour": colour,
    style: { "--colour": `var(--${colour})` },
  };
  return h("span", attributes, picture(`shared-${colour}`));
}

export class Dice {
  element = h("div", { class: "horses-dice", role: "status" });

  /**
   * When the roll now in play was painted, on the clock of `performance.now()`. Null until then.
   *
   * @type {number | null}
   */
  shownAt = null;

  #ctx;
  #showing = "";
  #frame = 0;

  /** @param {BoardContext} ctx */
  constructor(ctx) {
    this.#ctx = ctx;
  }

  /** @param {State} state */
  update({ round, dice, reveal_at: revealAt, last_round: lastRound }) {
    const showing = `${round} ${dice}`;
    if (showing === this.#showing) return;
    this.#showing = showing;
    this.shownAt = null;
    this.stop();

    if (dice && revealAt) this.#roll(dice, Date.parse(revealAt));
    else if (lastRound) this.#draw("resting", lastRound.dice.map(dieFace));
    else this.#draw("resting", [blankDie(), blankDie()]);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /**
   * @param {string[]} dice
   * @param {number} revealAt on the server's clock
   */
  #roll(dice, revealAt) {
    const isDue = () => this.#ctx.mode === "replay" || this.#ctx.serverNow() >= revealAt;
    // A frame is painted as its callback ends, and a hidden tab gets none. So the reaction time starts
    // when the player could first see the dice, and follows the clock even if that is corrected meanwhile.
    const onFrame = () => {
      if (isDue()) this.#reveal(dice);
      else this.#frame = requestAnimationFrame(onFrame);
    };
    const hiddenDie = this.#ctx.reducedMotion ? blankDie : tumblingDie;
    if (!isDue()) this.#draw("tumbling", [hiddenDie(), hiddenDie()]);
    this.#frame = requestAnimationFrame(onFrame);
  }

  /** @param {string[]} dice */
  #reveal(dice) {
    const [first, second] = dice.map((colour) => this.#ctx.t(`horses.colour.${colour}`));
    this.#draw("shown", [...dice.map(dieFace), spoken(this.#ctx.t("horses.dice", { first, second }))]);
    this.shownAt = performance.now();
  }

  /**
   * @param {"resting" | "tumbling" | "shown"} stage
   * @param {HTMLElement[]} children
   */
  #draw(stage, children) {
    this.element.dataset.stage = stage;
    fill(this.element, children);
  }
}

function blankDie() {
  return h("span", { class: "horses-die is-blank" }, picture("horses-shoe"));
}

/** It spins the same way at every roll, so watching it gives nothing away. */
function tumblingDie() {
  return h("span", { class: "horses-cube" }, FACES.map(dieFace));
}
