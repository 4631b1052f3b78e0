// The tiles in their fixed places, round the dice tray.

import { fill, h, setAttributes } from "../../lib/dom.js";
import { picture } from "../shared/art.js";
import { byKeyboard } from "../shared/focus.js";
import { seatBadge } from "../shared/seats.js";
import { spoken } from "../shared/text.js";
import { tileArt, tileName } from "./tiles.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { HorsesTable, OwnGrab } from "./types.js" */

export class Field {
  element = h("div", { class: "horses-field" });

  /** @type {Map<string, HTMLButtonElement>} */
  places = new Map();

  #ctx;
  #onGrab;

  /**
   * @param {BoardContext} ctx
   * @param {HTMLElement} tray
   * @param {(tile: string, touchedAt: number) => void} onGrab
   */
  constructor(ctx, tray, onGrab) {
    this.#ctx = ctx;
    this.#onGrab = onGrab;
    this.element.append(tray);
  }

  /**
   * @param {HorsesTable} table
   * @param {OwnGrab | null} ownGrab
   */
  update(table, ownGrab) {
    const { layout, middle, won, dice, last_round: lastRound } = table.state;
    const mayGrab = !ownGrab && table.legal_moves.some((move) => move.type === "grab");
    for (const tile of layout) {
      const place = this.places.get(tile) ?? this.#addPlace(tile);
      const owner = won.findIndex((tiles) => tiles.includes(tile));
      if (owner >= 0 || place.dataset.owner !== "-1") fill(place, this.#contents(table, tile, owner));
      setAttributes(place, {
        class: [
          "horses-place",
          owner >= 0 && "is-taken",
          ownGrab?.tile === tile && (ownGrab.right ? "is-right" : "is-wrong"),
          !dice && lastRound?.target === tile && "was-target",
        ],
        "data-owner": owner,
        "aria-disabled": !(mayGrab && middle.includes(tile)),
      });
    }
  }

  /** @param {string | undefined} tile */
  point(tile) {
    for (const [each, place] of this.places) place.toggleAttribute("data-hinted", each === tile);
  }

  /**
   * @param {HorsesTable} table
   * @param {string} tile
   * @param {number} owner −1 while the tile is in the middle
   */
  #contents(table, tile, owner) {
    const name = tileName(tile, this.#ctx);
    if (owner < 0) return [tileArt(tile), spoken(name)];
    const taken = this.#ctx.t("horses.taken", { tile: name, name: this.#ctx.seatName(owner) });
    return [picture("horses-shoe"), seatBadge(table, owner, this.#ctx), spoken(taken)];
  }

  /** @param {string} tile */
  #addPlace(tile) {
    const place = h("button", { type: "button", "data-tile": tile, "data-unguarded": true });
    // A click would add the time that the finger rests on the glass.
    place.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#onGrab(tile, event.timeStamp);
    });
    place.addEventListener("click", (event) => {
      if (byKeyboard(event)) this.#onGrab(tile, event.timeStamp);
    });
    this.places.set(tile, place);
    this.element.append(place);
    return place;
  }
}
