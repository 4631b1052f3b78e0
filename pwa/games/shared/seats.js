// How a player appears on a board.

import { h } from "../../lib/dom.js";
import { isolate } from "../../lib/i18n.js";
import { face } from "../avatars/index.js";
import { picture } from "./art.js";

/** @import { BoardContext, Table } from "../../types.js" */

const SEGMENTER = new Intl.Segmenter();
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

/** @param {number} seat */
export function seatColour(seat) {
  return { "--seat": `var(--seat-${seat})` };
}

/**
 * What tells a seat's pieces apart without colour: "A" for Ala, "Mx" for Max beside a Maja, "B2" for Bot 2.
 *
 * @param {Table<unknown, unknown, unknown>} table
 * @param {number} seat
 * @param {BoardContext} ctx
 */
function seatMark(table, seat, ctx) {
  const choices = table.seats.map((_, other) => {
    const name = ctx.seatName(other);
    const [first = "", ...rest] = lettersOf(name);
    const initial = first.toUpperCase();
    return ["", ...(name.match(/\d$/) ?? rest.filter((letter) => letter.trim()))].map(
      (letter) => initial + letter,
    );
  });
  /** @type {string[]} */
  const marks = [];
  for (const place of choices[seat].keys()) {
    const offered = choices.map((own) => own[place]);
    offered.forEach((mark, other) => {
      const isUnique = offered.indexOf(mark) === offered.lastIndexOf(mark) && !marks.includes(mark);
      if (isUnique) marks[other] ??= mark;
    });
  }
  return marks[seat] ?? `${choices[seat][0]}${seat + 1}`;
}

/**
 * @param {Table<unknown, unknown, unknown>} table
 * @param {number} seat
 * @param {BoardContext} ctx
 */
export function seatBadge(table, seat, ctx) {
  return h(
    "span",
    { class: "seat-badge", style: seatColour(seat), "aria-hidden": true },
    face(table.seats[seat]) ?? seatMark(table, seat, ctx),
  );
}

/**
 * A seat's badge, presence and name, with a robot while a bot stands in, or if one played most of a finished game.
 *
 * @param {Table<unknown, unknown, unknown>} table
 * @param {number} seat
 * @param {BoardContext} ctx
 */
export function seatTag(table, seat, ctx) {
  const name = ctx.seatName(seat);
  const letters = lettersOf(name).length;
  const { stand_in, mostly_bot } = table.seats[seat];
  const isBot = table.status === "playing" ? stand_in : mostly_bot;
  const standIn = isBot && picture("shared-robot", { class: "seat-robot" });
  return h(
    "span",
    { class: "seat-tag" },
    h("span", { class: "seat-portrait" }, seatBadge(table, seat, ctx), ctx.presence(seat)),
    h("bdi", { class: "seat-tag-name", title: name, style: { "--letters": letters } }, standIn, name),
  );
}

/**
 * The classes that mark the viewer's own place, and whoever the table is waiting for.
 *
 * @param {Table<unknown, unknown, unknown>} table
 * @param {number} seat
 */
export function seatClasses(table, seat) {
  return [seat === table.you && "is-you", table.to_act.includes(seat) && "is-acting"];
}

/**
 * A name cut short enough to leave room for the sentence around it.
 *
 * @param {number} seat
 * @param {BoardContext} ctx
 */
export function shortName(seat, ctx) {
  const longest = 13;
  const name = ctx.seatName(seat);
  const letters = lettersOf(name);
  return letters.length > longest ? isolate(`${letters.slice(0, longest - 1).join("")}…`) : name;
}

/**
 * A text's letters as a reader counts them, so that no emoji or accent is cut in two.
 *
 * @param {string} text
 */
function lettersOf(text) {
  return Array.from(SEGMENTER.segment(text), (part) => part.segment).filter(
    (letter) => !INVISIBLE.test(letter),
  );
}
