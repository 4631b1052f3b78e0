// @ts-nocheck
import { render, h as vnode } from "preact";
import { nodes } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { Demonstration } from "../src/features/lessons/Demonstration";
import { isLessonOffered, LessonLink, LessonOffer } from "../src/features/lessons/offer";

export { settleLessonOffer } from "../src/features/lessons/offer";
export const lessonLink = (game, kind = undefined) => nodes(vnode(LessonLink, { game, kind }));
export const lessonOffer = (game) => (isLessonOffered(game) ? nodes(vnode(LessonOffer, { game })) : null);
export const spelling = (move) =>
  Object.entries(move)
    .map(([name, value]) => `${name}=${[value].flat().sort()}`)
    .sort()
    .join(" ");

export function demonstration(game, _, signal) {
  const holder = nodes(vnode(Demonstration, { game }));
  signal.addEventListener("abort", () => render(null, holder));
  return holder.firstChild;
}

export class Coach {
  element = h("div", { class: "lesson-coach" });
  say(mood, words, control) {
    this.element.dataset.mood = mood;
    fill(this.element, h("p", { role: "status" }, words), h("div", null, control));
  }
}
