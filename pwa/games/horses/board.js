import { fill, h } from "../../lib/dom.js";
import { fly, pause } from "../shared/motion.js";
import { forMode } from "../shared/moves.js";
import { Dice } from "./dice.js";
import { Field } from "./field.js";
import { stables } from "./players.js";
import { targetOf, tileArt } from "./tiles.js";
import { verdict } from "./verdict.js";

/** @import { BoardContext, TableEvent } from "../../types.js" */
/** @import { HorsesTable, OwnGrab, Round } from "./types.js" */

const LAST_VERDICT_MS = 2000;

export class HorsesBoard {
  #ctx;
  #element;
  #dice;
  #field;
  #stables = h("ul", { class: "horses-stables" });
  #verdict = h("div", { class: "horses-verdict" });
  #start = h("button", {
    type: "button",
    class: "horses-start",
    hidden: true,
    onclick: () => this.#startRound(),
  });

  /** @type {HorsesTable | null} */
  #table = null;
  /** @type {OwnGrab | null} */
  #ownGrab = null;
  /** @type {Promise<unknown>} */
  #starting = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {BoardContext} ctx
   */
  constructor(root, ctx) {
    this.#ctx = ctx;
    this.#dice = new Dice(ctx);
    const tray = h("div", { class: "horses-tray" }, this.#dice.element, this.#start);
    this.#field = new Field(ctx, tray, (tile, touchedAt) => this.#grab(tile, touchedAt));
    const parts = [this.#stables, this.#field.element, this.#verdict];
    this.#element = h("div", { class: "playmat horses", "data-mode": ctx.mode }, parts);
    root.append(this.#element);
  }

  /**
   * @param {HorsesTable} table
   * @param {TableEvent[]} events
   */
  async update(table, events) {
    this.#table = forMode(table, this.#ctx);
    if (this.#ownGrab?.round !== table.state.round || table.status !== "playing") this.#ownGrab = null;
    this.#dice.update(table.state);
    this.#draw();

    const settled = events.some((event) => event.type === "round_settled");
    if (!settled || !table.state.last_round) return;
    if (!this.#ctx.reducedMotion) this.#leadHome(table.state.last_round);
    // Only the last round may linger: any other would hold back the next roll.
    if (table.status !== "playing") await pause(LAST_VERDICT_MS);
  }

  showHint() {
    // A race has no hints.
  }

  destroy() {
    this.#dice.stop();
    this.#element.remove();
  }

  #draw() {
    if (!this.#table) return;
    const start = this.#startMove();
    this.#start.hidden = !start;
    if (start) fill(this.#start, h("span", null, this.#ctx.t(`horses.${start.type}`)));
    this.#field.update(this.#table, this.#ownGrab);
    fill(this.#stables, stables(this.#table, this.#ctx));
    fill(this.#verdict, verdict(this.#table.state.last_round, this.#ownGrab, this.#ctx));
  }

  /** The move that sets the dice going: a roll at a live table, a look at an async one. */
  #startMove() {
    return this.#table?.legal_moves.find((move) => move.type === "roll" || move.type === "look");
  }

  #startRound() {
    const move = this.#startMove();
    if (!move) return;
    this.#ctx.cue("tap");
    this.#starting = Promise.all([this.#starting, this.#ctx.play(move)]);
  }

  /**
   * @param {string} tile
   * @param {number} touchedAt on the clock of `performance.now()`
   */
  async #grab(tile, touchedAt) {
    const move = this.#table?.legal_moves.find((legal) => legal.type === "grab" && legal.tile === tile);
    const { shownAt } = this.#dice;
    if (!move || this.#ownGrab || !this.#table?.state.dice) return;
    if (shownAt === null || touchedAt < shownAt) return;

    const { round, dice, middle } = this.#table.state;
    const grab = { round, tile, right: tile === targetOf(dice, middle), ms: Math.round(touchedAt - shownAt) };
    this.#ownGrab = grab;
    this.#ctx.cue("tap");
    this.#draw();

    // The dice can arrive before the answer to the roll, and no move is sent while another is out.
    await this.#starting;
    const accepted = await this.#ctx.play({ ...move, reaction_ms: grab.ms });
    if (accepted || this.#ownGrab !== grab) return;
    this.#ownGrab = null;
    this.#draw();
  }

  /** @param {Round} round */
  #leadHome({ winner, target, stolen }) {
    const place = this.#field.places.get(target);
    if (winner === null || !place) return;
    const to = this.#stables.children[winner];
    fly(this.#element, tileArt(target), { from: place, to });
    if (stolen)
      fly(this.#element, tileArt(stolen.tile), { from: this.#stables.children[stolen.seat], to, delay: 300 });
  }
}
