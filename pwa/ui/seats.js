// How a seat is named and pictured, the same on every page.

/** @import { Child, Seat } from "../types.js" */
import { botName, face } from "../games/avatars/index.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";

/** @typedef {string | false | null | undefined} Remark */

const COLOURS = 6;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// The empty Braille cell is a symbol to Unicode, and a space to everybody else.
const BLANKS = /[\s\u2800]+/g;

/**
 * Namesakes are numbered, so that two Annas can be told apart. The name cannot turn its neighbours round.
 *
 * @param {Seat[]} seats
 * @param {number} index
 */
export function seatName(seats, index) {
  const seat = seats[index];
  if (!seat) return t("player.former");
  const name = isolate(plainName(seat));
  const namesakes = seats.filter((other) => asSeen(plainName(other)) === asSeen(plainName(seat)));
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
}

/** @param {Seat} seat */
export function avatar(seat) {
  const [initial] = asSeen(plainName(seat)).toUpperCase();
  const attributes = {
    class: "avatar",
    style: { "--seat": `var(--seat-${seat.seat % COLOURS})` },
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

/** @param {Seat} seat */
function plainName(seat) {
  if (seat.deleted) return t("player.former");
  if (seat.bot) return botName(seat);
  return asSeen(seat.name) ? seat.name : t("player.unnamed");
}

/**
 * A name without what the eye cannot see. It is only for comparing: emoji and some scripts need their joiners.
 *
 * @param {string} name
 */
function asSeen(name) {
  return name.normalize("NFKC").replace(INVISIBLE, "").replace(BLANKS, " ").trim();
}
