// How a seat is named and pictured, the same on every page.

/** @import { Child, Seat } from "../types.js" */
import { face } from "../games/avatars/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { initialOf, seatName } from "../src/ui/names";

/** @typedef {string | false | null | undefined} Remark */

export { seatName };

/** @param {Seat} seat */
export function avatar(seat) {
  const initial = initialOf(seat);
  const attributes = {
    class: "avatar",
    style: { "--seat": `var(--seat-${seat.seat % 6})` },
    "aria-hidden": true,
  };
  return h("span", attributes, face(seat) ?? initial);
}

/**
 * @param {Seat[]} seats
 * @param {Seat} seat
 * @param {Remark[]} remarks
 */
export function nameplate(seats, seat, remarks) {
  const all = [
    ...botRemarks(seat),
    seat.program && t("player.program"),
    ...remarks,
    seat.resigned && t("resign.remark"),
  ];
  return plateOf(avatar(seat), seatName(seats, seat.seat), all);
}

/** @param {Pick<Seat, "bot">} seat */
export function botRemarks({ bot }) {
  return bot ? [t("player.bot"), t(`bot.${bot}`)] : [];
}

/**
 * @param {Child} picture
 * @param {string} name
 * @param {Remark[]} remarks
 */
export function plateOf(picture, name, remarks) {
  const small = remarks.filter(Boolean).join(" · ");
  const words = h("span", { class: "who" }, h("bdi", null, name), small && h("small", null, small));
  return h("span", { class: "nameplate" }, picture, words);
}
