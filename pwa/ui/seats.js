// How a seat is named and pictured, the same on every page.

/** @import { Seat } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "./icons.js";

/**
 * Namesakes are numbered, so that two bots or two Annas can be told apart.
 *
 * @param {Seat[]} seats
 * @param {number} index
 */
export function seatName(seats, index) {
  const seat = seats[index];
  if (!seat) return t("player.former");
  const name = plainName(seat);
  const namesakes = seats.filter((other) => plainName(other) === name);
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
}

/** @param {Seat} seat */
export function avatar(seat) {
  const [initial] = plainName(seat).toUpperCase();
  const attributes = {
    class: "avatar",
    style: { "--seat": `var(--seat-${seat.seat})` },
    "aria-hidden": true,
  };
  return h("span", attributes, seat.bot ? icon("bot") : initial);
}

/**
 * @param {Seat[]} seats
 * @param {Seat} seat
 * @param {(string | false | null)[]} remarks
 */
export function nameplate(seats, seat, remarks) {
  const small = [seat.bot && t(`bot.${seat.bot}`), ...remarks].filter(Boolean).join(" · ");
  const name = h("bdi", null, seatName(seats, seat.seat));
  const words = h("span", { class: "who" }, name, small && h("small", null, small));
  return h("span", { class: "nameplate" }, avatar(seat), words);
}

/** @param {Seat} seat */
function plainName(seat) {
  if (seat.deleted) return t("player.former");
  return seat.bot ? t("player.bot") : seat.name;
}
