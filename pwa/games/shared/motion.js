import { h } from "../../lib/dom.js";

/**
 * Sends a picture across the board, from the box of one element to the middle of another.
 *
 * @param {HTMLElement} board
 * @param {Element} art
 * @param {{from: Element, to: Element, delay?: number}} flight
 */
export function fly(board, art, { from, to, delay = 0 }) {
  const frame = board.getBoundingClientRect();
  const start = from.getBoundingClientRect();
  const end = to.getBoundingClientRect();
  if (start.width === 0 || end.width === 0) return;

  const style = {
    left: `${start.left - frame.left}px`,
    top: `${start.top - frame.top}px`,
    width: `${start.width}px`,
    height: `${start.height}px`,
  };
  const flyer = h("div", { class: "flyer", style }, art);
  const across = end.left + end.width / 2 - (start.left + start.width / 2);
  const down = end.top + end.height / 2 - (start.top + start.height / 2);
  board.append(flyer);
  const animation = flyer.animate(
    [
      { translate: "0 0", scale: 1, easing: "ease-out" },
      { translate: "0 0", scale: 1.4, offset: 0.35, easing: "ease-in-out" },
      { translate: `${across}px ${down}px`, scale: 0.4 },
    ],
    { duration: 850, delay },
  );
  animation.onfinish = () => flyer.remove();
}

/**
 * A short swell that draws the eye to something that has just changed.
 *
 * @param {Element | null} element
 */
export function pop(element) {
  element?.animate({ scale: [1, 1.35, 1] }, { duration: 450, easing: "ease-out" });
}

/**
 * A shake of the head, for a tap that the rules refuse.
 *
 * @param {Element | null} element
 */
export function shake(element) {
  element?.animate({ rotate: ["0deg", "-6deg", "6deg", "-4deg", "0deg"] }, { duration: 320 });
}
