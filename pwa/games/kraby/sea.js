// The board itself: a grid for finger, keyboard and screen reader.

import { fill, h, setAttributes } from "../../lib/dom.js";
import { byKeyboard } from "../shared/focus.js";
import { signed } from "../shared/text.js";
import { cellClasses, creature, pointsBadge, tile } from "./pieces.js";
import { cellsOf, middleOf, sameCell } from "./rules.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { Cell, Group, Landing, Preview, Side, State } from "./types.js" */

/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Sea {
  element;

  #ctx;
  #onPick;
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Landing[]} */
  #landings = [];

  /**
   * @param {BoardContext} ctx
   * @param {(cell: Cell, touch: Cell | null) => void} onPick `touch` is the very spot, in fractions of cells
   */
  constructor(ctx, onPick) {
    this.#ctx = ctx;
    this.#onPick = onPick;
    this.element = h("div", { class: "kraby-sea", role: "grid", "aria-label": ctx.t("kraby.sea") });
  }

  /**
   * @param {State} state
   * @param {{landings: Landing[], chosen?: Landing, colour?: string, preview: Preview | null}} offer
   */
  update({ board, size, last_slide: lastSlide }, { landings, chosen, colour, preview }) {
    if (this.#cells.length === 0) this.#build(size);
    this.#landings = landings;
    for (const badge of this.element.querySelectorAll(".kraby-points")) badge.remove();
    if (!this.element.contains(document.activeElement))
      this.#cursor = (chosen ?? landings[0])?.cell ?? this.#cursor;
    setAttributes(this.element, { "data-colour": colour, "data-counting": null });

    for (const cell of cellsOf(board)) {
      const content = board[cell[0]][cell[1]];
      const open = landings.some((landing) => sameCell(landing.cell, cell));
      const picked = sameCell(chosen?.cell, cell);
      const onPath = !picked && chosen?.path.some((step) => sameCell(step, cell));
      setAttributes(this.cell(cell), {
        class: [
          ...cellClasses(board, cell),
          open && "is-landing",
          sameCell(lastSlide?.cell, cell) && "is-last",
        ],
        tabindex: sameCell(this.#cursor, cell) ? 0 : -1,
        "data-colour": content,
        "data-from": onPath || picked ? chosen?.side : null,
        "aria-selected": open ? picked : null,
        "aria-label": this.#label(cell, content, open),
      });
      this.#paint(cell, content, picked ? preview : null);
    }
  }

  /** @param {Cell} cell */
  cell([row, column]) {
    return this.#cells[row][column];
  }

  /**
   * @param {{cell: Cell, side: Side}} slide
   * @param {number} delay
   */
  slideIn({ cell, side }, delay) {
    const [row, column] = cell;
    const size = this.#cells.length;
    const cellsAway = { top: -row - 1, bottom: size - row, left: -column - 1, right: size - column }[side];
    const start = side === "top" || side === "bottom" ? `0 ${cellsAway * 100}%` : `${cellsAway * 100}% 0`;
    const timing = {
      duration: 280 + 45 * Math.abs(cellsAway),
      delay,
      easing: "cubic-bezier(.4, 0, .7, 1.15)",
    };
    this.cell(cell).firstElementChild?.animate(
      { translate: [start, "0 0"] },
      { ...timing, fill: "backwards" },
    );
  }

  /**
   * Marks groups of a full board with their points.
   *
   * @param {Group[]} groups
   * @param {string} [counting] the colour being counted just now, which stands out from the rest
   */
  markGroups(groups, counting) {
    setAttributes(this.element, { "data-counting": counting });
    for (const group of groups) {
      const badge = pointsBadge(group.points);
      const middle = this.cell(middleOf(group));
      middle.append(badge);
      middle.ariaLabel += `, ${badge.textContent}`;
      if (group.colour !== counting) continue;
      for (const cell of group.cells) this.cell(cell).classList.add("is-counting");
    }
  }

  /** @param {number} size */
  #build(size) {
    const lines = [...Array(size).keys()];
    this.#cells = lines.map((row) =>
      lines.map((column) =>
        h("div", {
          role: "gridcell",
          "data-cell": `${row},${column}`,
          onclick: (/** @type {MouseEvent} */ click) => this.#click(click, [row, column]),
          onkeydown: (/** @type {KeyboardEvent} */ press) => this.#press(press, [row, column]),
        }),
      ),
    );
    setAttributes(this.element, { style: { "--size": size } });
    fill(
      this.element,
      this.#cells.map((cells) => h("div", { role: "row" }, cells)),
    );
  }

  /**
   * @param {Cell} cell
   * @param {string | null} content
   * @param {Preview | null} preview
   */
  #paint(cell, content, preview) {
    const element = this.cell(cell);
    const showing = content ?? JSON.stringify(preview);
    if (element.dataset.showing === showing) return;
    element.dataset.showing = showing;
    const colour = content ?? preview?.colour;
    fill(element, colour && tile(colour));
    if (preview)
      element.append(
        h("span", { class: "kraby-gain", "data-gain": signed(preview.after - preview.before, "+") }),
      );
  }

  /**
   * @param {Cell} cell
   * @param {string | null} content
   * @param {boolean} open
   */
  #label([row, column], content, open) {
    let what = this.#ctx.t(open ? "kraby.cell.landing" : "kraby.cell.empty");
    if (content)
      what = content === "island" ? this.#ctx.t("kraby.cell.island") : creature(content, this.#ctx);
    return this.#ctx.t("kraby.cell", { what, row: row + 1, column: column + 1 });
  }

  /**
   * @param {MouseEvent} click
   * @param {Cell} cell
   */
  #click(click, cell) {
    const box = this.cell(cell).getBoundingClientRect();
    const down = (click.clientY - box.top) / box.height - 0.5;
    const across = (click.clientX - box.left) / box.width - 0.5;
    this.#moveCursor(cell);
    this.#onPick(cell, byKeyboard(click) ? null : [cell[0] + down, cell[1] + across]);
  }

  /**
   * @param {KeyboardEvent} press
   * @param {Cell} cell
   */
  #press(press, cell) {
    const step = STEPS[press.key];
    if (step) this.#moveCursor([cell[0] + step[0], cell[1] + step[1]]);
    else if (press.key === "PageDown") this.#nextLanding(cell, 1);
    else if (press.key === "PageUp") this.#nextLanding(cell, -1);
    else if (press.key === "Enter" || press.key === " ") this.#onPick(cell, null);
    else return;
    press.preventDefault();
  }

  /**
   * @param {Cell} from
   * @param {1 | -1} direction
   */
  #nextLanding(from, direction) {
    const at = this.#landings.findIndex((landing) => sameCell(landing.cell, from));
    const next = this.#landings.at((at + direction) % this.#landings.length);
    if (next) this.#moveCursor(next.cell);
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    if (!this.#cells[cell[0]]?.[cell[1]]) return;
    this.cell(this.#cursor).tabIndex = -1;
    this.#cursor = cell;
    this.cell(cell).tabIndex = 0;
    this.cell(cell).focus({ preventScroll: true });
  }
}
