import { h, redraw } from "../../lib/dom.js";
import { sleep } from "../../lib/time.js";
import { byKeyboard, focusFirst, keepingFocus } from "../shared/focus.js";
import { fly } from "../shared/motion.js";
import { forMode, playFrom } from "../shared/moves.js";
import { Tips } from "../shared/tips.js";
import { tipsAt } from "./advice.js";
import { actions, hand } from "./dock.js";
import { fleet, market } from "./harbour.js";
import { colourSum, creature, figure } from "./pieces.js";
import { shutInBy } from "./rules.js";
import { Sea } from "./sea.js";
import { Turn } from "./turn.js";
import { words } from "./words.js";

/** @import { BoardContext, Move, TableEvent } from "../../types.js" */
/** @import { Breakdown, Cell, KrabyTable } from "./types.js" */

const MOST_SLIDES_SHOWN = 4;
const BETWEEN_SLIDES_MS = 350;
const COUNT_A_COLOUR_MS = 1300;

const CONFIRM = ".kraby-actions .primary:enabled";
const FREE_FIGURE = '.kraby-stall[aria-disabled="false"]';
const FREE_HOLD = '.kraby-hold-choice[aria-disabled="false"]';
const HAND = ".kraby-hand button";
const CURSOR = '.kraby-cell[tabindex="0"]';

export class KrabyBoard {
  #ctx;
  #element;
  #sea;
  #play;
  #tips;
  #fleet = h("ul", { class: "kraby-fleet" });
  #market = h("ul", { class: "kraby-market" });
  #dock = h("div", { class: "kraby-dock" });
  #actions = h("div", { class: "kraby-actions" });
  #effect = h("p", { class: "visually-hidden", role: "status" });

  /** @type {Turn | null} */
  #turn = null;

  /**
   * @param {HTMLElement} root
   * @param {BoardContext} ctx
   */
  constructor(root, ctx) {
    this.#ctx = ctx;
    this.#sea = new Sea(ctx, (cell, touch) => this.#chooseCell(cell, touch));
    const water = h("div", { class: "kraby-water" }, this.#sea.element);
    this.#tips = new Tips(ctx);
    const rows = [this.#fleet, water, this.#market, this.#dock, this.#actions];
    const parts = [rows, this.#effect, this.#tips.element];
    this.#element = h("div", { class: "playmat kraby", tabindex: -1, "data-mode": ctx.mode }, parts);
    this.#play = playFrom(this.#element, ctx);
    root.append(this.#element);
  }

  /**
   * @param {KrabyTable} table
   * @param {TableEvent[]} events
   */
  async update(table, events) {
    const turn = new Turn(forMode(table, this.#ctx));
    // News that leaves the game as it was, such as a player coming back, must not undo a half-made choice.
    if (turn.step && JSON.stringify(table.state) === JSON.stringify(this.#turn?.table.state)) {
      turn.choice = this.#turn?.choice ?? {};
    } else {
      delete this.#element.dataset.hint;
    }
    this.#turn = turn;
    this.#draw();
    this.#tips.offer(tipsAt(turn));
    if (events.some((event) => event.type === "tile_slid")) this.#ctx.cue("tile");
    if (!this.#ctx.reducedMotion) this.#animate(events);
    if (table.result && events.length > 0) await this.#count(turn, table.result);
    if (table.result && this.#turn === turn) this.#sea.markGroups(table.result.groups);
  }

  /**
   * @param {Move | null} move
   * @param {string | null} [reason]
   */
  showHint(move, reason = null) {
    delete this.#element.dataset.hint;
    this.#tips.explain(reason);
    if (!move || !this.#turn?.step) return;
    this.#turn.suggest(move);
    this.#element.dataset.hint = move.type;
    this.#draw();
  }

  destroy() {
    this.#turn = null;
    this.#element.remove();
  }

  /**
   * Counts the groups one colour after another, while the ships' scores rise from nothing.
   *
   * @param {Turn} last
   * @param {Breakdown} result
   */
  async #count(last, { values, groups }) {
    const colours = Object.keys(values);
    const soFar = Object.fromEntries(colours.map((colour) => [colour, 0]));
    for (const [index, colour] of colours.entries()) {
      if (!groups.some((group) => group.colour === colour)) continue;
      soFar[colour] = values[colour];
      this.#draw(new Turn({ ...last.table, state: { ...last.table.state, values: soFar } }));
      const counted = groups.filter((group) => colours.indexOf(group.colour) <= index);
      this.#sea.markGroups(counted, colour);
      redraw(this.#actions, h("p", { class: "kraby-count" }, colourSum(colour, groups, this.#ctx)));
      this.#ctx.cue("count");
      await sleep(COUNT_A_COLOUR_MS);
      if (this.#turn !== last) return;
    }
    this.#draw();
  }

  #draw(turn = this.#turn) {
    if (!turn) return;
    const ctx = this.#ctx;
    const { landings, colour, preview, choice, step, table } = turn;
    this.#element.dataset.step = step ?? "wait";
    this.#effect.textContent =
      preview && ctx.t("kraby.effect", { ...preview, colour: creature(preview.colour, ctx) });

    keepingFocus(this.#element, [FREE_FIGURE, HAND], () => {
      this.#sea.update(table.state, { landings, chosen: choice.landing, colour, preview });
      redraw(this.#fleet, fleet(table, ctx));
      redraw(this.#market, market(turn, ctx, this.#chooseFigure.bind(this)));
      redraw(this.#dock, hand(turn, ctx, this.#chooseTile.bind(this)));
      redraw(
        this.#actions,
        actions(turn, ctx, { play: this.#play, chooseHold: this.#chooseHold.bind(this) }),
      );
    });
  }

  /** Draws a choice of the player's own, which takes the place of any hint. */
  #drawChoice() {
    this.showHint(null);
    this.#draw();
  }

  /**
   * @param {number} place
   * @param {MouseEvent} click
   */
  #chooseTile(place, click) {
    if (this.#turn?.step !== "slide") return;
    this.#turn.choice.tile = place;
    this.#drawChoice();
    if (byKeyboard(click)) focusFirst(this.#element, [CONFIRM, CURSOR]);
  }

  /**
   * @param {Cell} cell
   * @param {Cell | null} touch
   */
  #chooseCell(cell, touch) {
    const turn = this.#turn;
    if (turn?.step !== "slide") return;
    const shutIn = shutInBy(turn.table.state.board, cell);
    if (shutIn) {
      this.#ctx.say(this.#ctx.t("kraby.refusal.unfillable_space"));
      this.#sea.cell(shutIn).animate({ backgroundColor: ["#e5372b", "#e5372b", "transparent"] }, 2500);
      return;
    }
    const landing = turn.landingAt(cell) ?? (touch && turn.landingNear(touch));
    if (!landing) {
      this.#ctx.say(this.#ctx.t("kraby.no_landing"));
      return;
    }
    turn.choice.landing = landing;
    this.#drawChoice();
    if (!touch) focusFirst(this.#element, [CONFIRM, HAND]);
  }

  /**
   * @param {string} colour
   * @param {MouseEvent} click
   */
  #chooseFigure(colour, click) {
    if (!this.#turn || this.#refuses({ colour })) return;
    this.#turn.chooseFigure(colour);
    this.#drawChoice();
    if (byKeyboard(click)) focusFirst(this.#element, [FREE_HOLD]);
  }

  /** @param {number} hold */
  #chooseHold(hold) {
    if (!this.#turn || this.#refuses({ colour: this.#turn.choice.figure, hold })) return;
    this.#turn.choice.hold = hold;
    this.#drawChoice();
  }

  /**
   * Tells the player if a rule forbids the claim.
   *
   * @param {{colour?: string, hold?: number}} claim
   */
  #refuses(claim) {
    const fault = this.#turn?.faultOf(claim);
    const params = words({ colour: claim.colour ?? "", hold: claim.hold ?? "" }, this.#ctx);
    if (fault) this.#ctx.say(this.#ctx.t(`kraby.refusal.${fault}`, params));
    return Boolean(fault);
  }

  /** @param {TableEvent[]} events */
  #animate(events) {
    const slides = events.filter((event) => event.type === "tile_slid").slice(-MOST_SLIDES_SHOWN);
    for (const [order, { cell, side }] of slides.entries()) {
      this.#sea.slideIn({ cell, side }, order * BETWEEN_SLIDES_MS);
    }
    for (const { seat, colour, hold } of events.filter((event) => event.type === "figure_claimed")) {
      const from = this.#market.querySelector(`[data-colour="${colour}"] .kraby-figure`);
      const to = this.#fleet.querySelector(`[data-seat="${seat}"] [data-hold="${hold}"]`);
      if (from && to) fly(this.#element, figure(colour), { from, to });
    }
  }
}
