// What everybody can see beside the board: the ships, and each colour's value and figures.

import { h } from "../../lib/dom.js";
import { face } from "../avatars/index.js";
import { seatClasses, seatColour, seatTag } from "../shared/seats.js";
import { signed, spoken } from "../shared/text.js";
import { creature, figure, ship } from "./pieces.js";

/** @import { BoardContext } from "../../types.js" */
/** @import { Turn } from "./turn.js" */
/** @import { KrabyTable } from "./types.js" */

/**
 * @param {KrabyTable} table
 * @param {BoardContext} ctx
 */
export function fleet(table, ctx) {
  const { holds, values } = table.state;
  return holds.map((cargo, seat) => {
    const score = cargo.reduce((sum, colour, index) => sum + (colour ? values[colour] * (index + 1) : 0), 0);
    const mooring = h(
      "div",
      { class: ["kraby-mooring", ...seatClasses(table, seat)], style: seatColour(seat), "data-seat": seat },
      seatTag(table, seat, ctx),
      h("strong", { class: "kraby-score", "aria-hidden": true }, signed(score)),
      spoken(ctx.t("kraby.points", { count: score })),
      ship(cargo, ctx, face(table.seats[seat])),
    );
    return h("li", { class: "kraby-quay" }, mooring);
  });
}

/**
 * A stall for each colour. In the claim step the stalls are buttons.
 *
 * @param {Turn} turn
 * @param {BoardContext} ctx
 * @param {(colour: string, click: MouseEvent) => void} onChoose
 */
export function market(turn, ctx, onChoose) {
  const { values, figures, holds } = turn.table.state;
  const { preview } = turn;
  return Object.entries(figures).map(([colour, left]) => {
    const previewed = preview?.colour === colour;
    const value = previewed ? preview.after : values[colour];
    const wares = [
      figure(colour),
      h("strong", { class: "kraby-value", "aria-hidden": true }, signed(value)),
      stock(left, holds.flat().filter((held) => held === colour).length),
      spoken(ctx.t("kraby.stall", { colour: creature(colour, ctx), value, count: left })),
    ];
    const stall = { class: ["kraby-stall", previewed && "is-previewed"], "data-colour": colour };
    if (turn.step !== "claim") return h("li", null, h("div", stall, wares));
    const control = {
      type: "button",
      "data-key": `figure-${colour}`,
      "aria-pressed": turn.choice.figure === colour,
      "aria-disabled": turn.faultOf({ colour }) !== null,
      onclick: (/** @type {MouseEvent} */ click) => onChoose(colour, click),
    };
    return h("li", null, h("button", { ...stall, ...control }, wares));
  });
}

/**
 * A dot for each figure of a colour, hollow once it is claimed.
 *
 * @param {number} left
 * @param {number} claimed
 */
function stock(left, claimed) {
  const dots = Array.from({ length: left + claimed }, (_, dot) =>
    h("i", { class: [dot >= left && "is-gone"] }),
  );
  return h("span", { class: "kraby-stock" }, dots);
}
