// What a replay has beyond its slider: marks at the costliest decisions, and everybody's hand.

/** @import { TableEvent } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { boardContext } from "../table/context.js";
import { wasUndone } from "../table/undone.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { apart, costliest, loadReview } from "./findings.js";

/**
 * A button over the slider for each of the viewer's costliest decisions, which leads to just before it.
 *
 * @param {Scene} scene
 * @param {TableEvent[]} steps
 * @param {(step: number) => void} jumpTo
 */
export async function marks(scene, steps, jumpTo) {
  const { you } = scene.client.table;
  if (you === null || !scene.game.hands) return [];
  const worst = costliest(scene, await loadReview(scene), you);
  const stops = worst.map(({ version }) => steps.findLastIndex((event) => event.version <= version));
  return apart(stops.map((step) => step / (steps.length - 1))).map((along, rank) => {
    const attributes = {
      type: "button",
      class: "replay-mark",
      style: { "--along": along },
      "aria-label": t("replay.mark", { rank: rank + 1 }),
      onclick: () => jumpTo(stops[rank]),
    };
    return h("button", attributes, rank + 1);
  });
}

/** Every hand at a version, from the record, which hides nothing. */
export class AllHands {
  element = h("ul", { class: "all-hands", hidden: true, tabindex: 0 });
  control = button(t("replay.hands"), () => this.#toggle(), { kind: "small replay-hands" });

  #scene;
  /** @type {TableEvent[]} */
  #events = [];
  #version = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.element.classList.add(scene.client.table.game);
    this.control.setAttribute("aria-pressed", "false");
  }

  async #toggle() {
    if (this.#events.length === 0) this.#events = (await this.#scene.client.ask("GET", "/record")).events;
    const isHidden = this.element.toggleAttribute("hidden");
    this.control.setAttribute("aria-pressed", String(!isHidden));
    this.show(this.#version);
  }

  /** @param {number} version */
  show(version) {
    this.#version = version;
    if (this.element.hidden) return;
    const { client, game } = this.#scene;
    const { seats } = client.table;
    const standing = this.#events.slice(0, version).filter((event, _, log) => !wasUndone(event, log));
    const hands = game.hands?.(
      standing,
      boardContext("replay", () => seats),
    );
    const rows = seats.map(({ seat }) =>
      h("li", null, h("bdi", null, seatName(seats, seat)), h("span", null, hands?.[seat])),
    );
    fill(this.element, rows);
  }
}
