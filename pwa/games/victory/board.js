import { h, redraw, setAttributes } from "../../lib/dom.js";
import { stored } from "../../lib/storage.js";
import { sleep } from "../../lib/time.js";
import { byKeyboard, keepingFocus } from "../shared/focus.js";
import { pop, shake } from "../shared/motion.js";
import { forMode, playFrom } from "../shared/moves.js";
import { Tips } from "../shared/tips.js";
import { banner } from "./banner.js";
import { Choice } from "./choice.js";
import { handCards, whyNot } from "./hand.js";
import { animateScale, labelled, previewedSteps } from "./scale.js";
import { tipsAt } from "./tips.js";
import { TrackView } from "./track.js";
import { caption, places } from "./trick.js";

/** @import { BoardContext, Move, TableEvent } from "../../types.js" */
/** @import { VictoryTable } from "./types.js" */

const READ_TRICK_MS = 1500;
const NEXT_CONTROLS = [
  ".victory-pick",
  ".victory-banner .button",
  '[data-card][aria-disabled="false"]',
  "[data-card]",
];

export class VictoryBoard {
  #ctx;
  #element;
  #track;
  #scale;
  #hand;
  #tips;
  #send;
  #caption = h("p", { class: "victory-caption" });
  #banner = h("div", { class: "victory-banner" });
  #places = h("ul", { class: "victory-places" });

  /** @type {Choice | null} */
  #choice = null;
  /** @type {string[] | null} */
  #drawnScale = null;
  #stopLingering = () => {};

  /**
   * @param {HTMLElement} root
   * @param {BoardContext} ctx
   */
  constructor(root, ctx) {
    this.#ctx = ctx;
    this.#track = new TrackView(ctx, (rival) => this.#pickRival(rival));
    this.#scale = h("ol", { class: "victory-scale", "aria-label": ctx.t("victory.scale") });
    this.#hand = h("div", { class: "victory-hand", role: "group", "aria-label": ctx.t("victory.hand") });
    this.#tips = new Tips(ctx);
    const felt = h("div", { class: "victory-felt" }, this.#places);
    const scale = labelled(this.#scale, ctx);
    const shared = [this.#track.element, scale, this.#caption, felt];
    const parts = [shared, this.#banner, this.#hand, this.#tips.element];
    this.#element = h("div", { class: "playmat victory", tabindex: -1, "data-mode": ctx.mode }, parts);
    this.#send = playFrom(this.#element, ctx);
    root.append(this.#element);
    this.#track.fillBox();
  }

  /**
   * @param {VictoryTable} received
   * @param {TableEvent[]} events
   */
  async update(received, events) {
    const table = forMode(received, this.#ctx);
    const lastWon = events.map((event) => event.type).lastIndexOf("trick_won");
    const overtaken = lastWon >= 0 && table.state.trick.length > 0;

    // When the next trick has already begun, the one before it is shown first.
    if (overtaken)
      this.#show({ ...table, legal_moves: [], to_act: [], state: { ...table.state, trick: [] } }, events);
    else this.#show(table, events);
    if (lastWon >= 0 || events.some((event) => event.type === "play_ended")) await this.#linger();
    if (overtaken) this.#show(table, events.slice(lastWon).filter(isCardPlayed));
  }

  /**
   * @param {Move | null} move
   * @param {string | null} [reason]
   */
  showHint(move, reason = null) {
    this.#tips.explain(reason);
    if (!this.#choice?.step || this.#choice.hint === move) return;
    if (move) this.#choice.suggest(move);
    else this.#choice.hint = null;
    this.#draw();
  }

  destroy() {
    this.#stopLingering();
    this.#track.stop();
    this.#element.remove();
  }

  /**
   * @param {VictoryTable} table
   * @param {TableEvent[]} events
   */
  #show(table, events) {
    const previous = this.#choice;
    const choice = new Choice(table);
    // News that leaves the game as it was, such as a player coming back, must not undo a half-made choice.
    if (choice.step && previous && JSON.stringify(table.state) === JSON.stringify(previous.table.state)) {
      choice.colours = previous.colours;
      choice.rival = previous.rival;
      choice.lifted = previous.lifted;
      choice.hint = previous.hint;
    }
    this.#choice = choice;
    this.#draw();
    this.#tips.offer(tipsAt(choice));
    if (events.some(isCardPlayed)) this.#ctx.cue("card");
    if (events.some((event) => event.type === "trick_won")) this.#ctx.cue("trick");
    if (previous && !this.#ctx.reducedMotion) this.#animate(events, previous.table, table);
  }

  #draw() {
    const choice = this.#choice;
    if (!choice) return;
    const ctx = this.#ctx;
    const pickColour = this.#pickColour.bind(this);
    const players = choice.table.seats.length;
    setAttributes(this.#element, {
      "data-step": choice.step ?? "wait",
      "data-players": players,
      style: { "--players": players, "--cards": choice.table.state.hand?.length ?? 0 },
    });
    this.#element.classList.toggle("has-hint", choice.hint !== null);
    if (!choice.hint) this.#tips.explain(null);
    this.#hand.hidden = choice.table.state.hand === null;

    keepingFocus(this.#element, NEXT_CONTROLS, () => {
      this.#track.update(choice);
      redraw(this.#scale, previewedSteps(choice, ctx, pickColour));
      redraw(this.#banner, banner(choice, ctx, { play: this.#play.bind(this), pickColour }));
      redraw(this.#caption, caption(choice.table.state, ctx));
      redraw(this.#places, places(choice.table, ctx));
      redraw(this.#hand, handCards(choice, ctx, this.#tapCard.bind(this)));
    });
    if (this.#drawnScale && !ctx.reducedMotion) animateScale(this.#scale, this.#drawnScale, choice.scale);
    this.#drawnScale = choice.scale;
  }

  /**
   * Holds back the next update so that a finished trick or race can be read, unless this player moves on.
   *
   * @returns {Promise<void>}
   */
  #linger() {
    return new Promise((resolve) => {
      this.#stopLingering = resolve;
      sleep(READ_TRICK_MS).then(resolve);
    });
  }

  /** @param {Move} move */
  #play(move) {
    this.#stopLingering();
    this.#send(move);
  }

  /**
   * Cards overlap, so a first touch only lifts one. A key cannot miss, and plays it at once.
   *
   * @param {string} card
   * @param {number} place
   * @param {MouseEvent} click
   */
  #tapCard(card, place, click) {
    const choice = this.#choice;
    if (!choice) return;
    const reason = whyNot(card, choice, this.#ctx);
    if (reason) {
      this.#ctx.say(reason);
      if (!this.#ctx.reducedMotion) shake(this.#hand.children[place]);
      return;
    }
    const isSure = choice.lifted === place || byKeyboard(click) || stored().settings.oneTouch;
    choice.lift(place);
    this.#draw();
    if (isSure) this.#play({ type: "play", card });
  }

  /** @param {string} colour */
  #pickColour(colour) {
    this.#choice?.pickColour(colour);
    this.#draw();
  }

  /** @param {number | null} rival */
  #pickRival(rival) {
    this.#choice?.pickRival(rival);
    this.#draw();
  }

  /**
   * @param {TableEvent[]} events
   * @param {VictoryTable} before
   * @param {VictoryTable} after
   */
  #animate(events, before, after) {
    const seatsOf = (/** @type {string} */ type) =>
      new Set(events.filter((event) => event.type === type).map((event) => event.seat));

    for (const [order, seat] of [...seatsOf("card_played")].entries()) {
      const card = this.#places.querySelector(`[data-seat="${seat}"] .victory-card`);
      card?.animate(...dealtIn("0 70%", order * 120));
    }
    for (const seat of seatsOf("pawn_moved"))
      this.#track.hop(seat, before.state.pawns[seat], after.state.pawns[seat]);
    if (seatsOf("trick_won").size > 0) pop(this.#places.querySelector(".victory-crown"));
    if (seatsOf("cards_dealt").size > 0) {
      for (const [order, card] of [...this.#hand.children].entries())
        card.animate(...dealtIn("0 -90%", order * 70));
    }
  }
}

/** @param {TableEvent} event */
function isCardPlayed(event) {
  return event.type === "card_played";
}

/**
 * @param {string} from where the card starts, relative to its place
 * @param {number} delay
 * @returns {[Keyframe[], KeyframeAnimationOptions]}
 */
function dealtIn(from, delay) {
  const start = { offset: 0, translate: from, rotate: "-14deg", scale: 1.2, opacity: 0 };
  return [[start], { duration: 300, delay, easing: "ease-out", fill: "backwards" }];
}
