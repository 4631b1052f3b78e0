import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

type Piece = Element | null | undefined;

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Sets pieces moving once a change of `cause` is drawn. */
export function useMotion(cause: unknown, move: () => void) {
  useLayoutEffect(() => {
    if (!wantsStillness()) move();
  }, [cause]);
}

/** Sends a picture across the mat, from the box of one element to the middle of another. */
export function fly(art: VNode, from: Piece, to: Piece, delay = 0) {
  const mat = from?.closest(".playmat");
  if (!mat || !from || !to) return;
  const [frame, start, end] = [mat, from, to].map((element) => element.getBoundingClientRect());
  if (start.width === 0 || end.width === 0) return;

  const flyer = mat.appendChild(document.createElement("div"));
  flyer.className = "flyer";
  Object.assign(flyer.style, {
    left: `${start.left - frame.left}px`,
    top: `${start.top - frame.top}px`,
    width: `${start.width}px`,
    height: `${start.height}px`,
  });
  render(art, flyer);
  const across = end.left + end.width / 2 - (start.left + start.width / 2);
  const down = end.top + end.height / 2 - (start.top + start.height / 2);
  const flight = [
    { translate: "0 0", scale: 1, easing: "ease-out" },
    { translate: "0 0", scale: 1.4, offset: 0.35, easing: "ease-in-out" },
    { translate: `${across}px ${down}px`, scale: 0.4 },
  ];
  flyer.animate(flight, { duration: 850, delay }).onfinish = () => flyer.remove();
}

/** A short swell that draws the eye to something that has just changed. */
export function pop(piece: Piece) {
  piece?.animate({ scale: [1, 1.35, 1] }, { duration: 450, easing: "ease-out" });
}

/** A shake of the head, for a tap that the rules refuse. */
export function shake(piece: Piece) {
  if (!wantsStillness()) piece?.animate({ rotate: ["0deg", "-6deg", "6deg", "-4deg", "0deg"] }, 320);
}
