import { fill, h } from "../../lib/dom.js";
import { noteTable, tableNotes } from "../../lib/storage.js";
import { sleep } from "../../lib/time.js";
import { picture } from "../shared/art.js";
import { fly, pop } from "../shared/motion.js";
import { forMode } from "../shared/moves.js";
import { Tips } from "../shared/tips.js";
import { Dice } from "./dice.js";
import { Field } from "./field.js";
import { stables } from "./players.js";
import { rosetteNumber, targetOf, tileArt } from "./tiles.js";
import { verdict } from "./verdict.js";

/** @import { BoardContext, Move, TableEvent } from "../../types.js" */
/** @import { HorsesTable, OwnGrab, Round } from "./types.js" */

const LAST_VERDICT_MS = 2000;

export class HorsesBoard {
  #ctx;
  #element;
  #dice;
  #field;
  #tips;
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
  /** @type {OwnGrab | null} This round's, or else the last one's. */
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
    this.#tips = new Tips(ctx);
    const parts = [this.#stables, this.#field.element, this.#verdict, this.#tips.element];
    this.#element = h("div", { class: "playmat horses", "data-mode": ctx.mode }, parts);
    root.append(this.#element);
  }

  /**
   * @param {HorsesTable} table
   * @param {TableEvent[]} events
   */
  async update(table, events) {
    this.#table = forMode(table, this.#ctx);
    this.#ownGrab ??= rememberedGrab(this.#table);
    this.#dice.update(table.state);
    this.#draw();
    this.#tips.offer(tipsAt(this.#table));

    const isMyLook = (/** @type {TableEvent} */ { type, seat }) => type === "dice_seen" && seat === table.you;
    if (events.some((event) => event.type === "dice_rolled" || isMyLook(event))) this.#ctx.cue("dice");
    const settled = events.some((event) => event.type === "round_settled");
    if (!settled || !table.state.last_round) return;
    if (table.state.last_round.winner !== null) this.#ctx.cue("hooves");
    if (!this.#ctx.reducedMotion) this.#leadHome(table.state.last_round);
    // Only the last round may linger: any other would hold back the next roll.
    if (table.status !== "playing") await sleep(LAST_VERDICT_MS);
  }

  /** @param {Move | null} move only a lesson gives one */
  showHint(move) {
    this.#field.point(move?.tile);
    if (move && !move.tile) pop(this.#start);
  }

  destroy() {
    this.#dice.stop();
    this.#element.remove();
  }

  #draw() {
    if (!this.#table) return;
    const start = this.#startMove();
    this.#start.hidden = !start;
    if (start) {
      this.#start.dataset.meaning = start.type;
      fill(this.#start, h("span", null, picture("horses-roll"), this.#ctx.t(`horses.${start.type}`)));
    }
    this.#field.update(this.#table, this.#grabInPlay());
    fill(this.#stables, stables(this.#table, this.#ctx));
    fill(this.#verdict, verdict(this.#table, this.#ownGrab, this.#ctx));
  }

  #grabInPlay() {
    const table = this.#table;
    return table?.status === "playing" && this.#ownGrab?.round === table.state.round ? this.#ownGrab : null;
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
    if (!move || this.#grabInPlay() || !this.#table?.state.dice) return;
    if (shownAt === null || touchedAt < shownAt) return;

    const { id, options, state, you, handicaps_ms: handicaps } = this.#table;
    const seat = you ?? 0;
    const grab = {
      seat,
      round: state.round,
      tile,
      right: tile === targetOf(this.#table.state.dice, state.middle),
      ms: Math.round(touchedAt - shownAt),
      handicap: handicaps?.[seat] ?? 0,
    };
    this.#ownGrab = grab;
    if (options.pace === "async") noteTable(id, { grab });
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

/**
 * The grab that this device made before the page was loaded, if the server took it.
 *
 * @param {HorsesTable} table
 */
function rememberedGrab({ id, you, state }) {
  const { grab } = tableNotes(id);
  if (grab?.seat !== you) return null;
  const isWaiting = grab.round === state.round && state.grabbed.includes(you);
  return isWaiting || grab.round === state.last_round?.round ? grab : null;
}

/** @param {HorsesTable} table */
function tipsAt({ you, state: { last_round: lastRound, middle, won } }) {
  if (you === null || !lastRound) return {};
  return {
    "horses.tip.steal": lastRound.stolen,
    "horses.tip.last": middle.filter(rosetteNumber).length === 1,
    "horses.tip.gone": lastRound.winner !== null && won.flat().length <= 2,
    "horses.tip.double": lastRound.dice[0] === lastRound.dice[1],
  };
}
