// For those who play by keyboard or with a screen reader.

import { isKeyboardInUse } from "../../ui/keyboard";

/** Puts the focus on the first of `selectors` that is there, and failing all on the mat itself. */
export function focusFirst(mat: HTMLElement | null, selectors: string[]) {
  const found = selectors.map((selector) => mat?.querySelector<HTMLElement>(selector)).find(Boolean);
  (found ?? mat)?.focus({ preventScroll: !found || !isKeyboardInUse() });
}

export const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the focus to the nearest of `others` in an arrow's direction, as they lie on the screen. */
export function followArrow(event: KeyboardEvent & { currentTarget: Element }, others: HTMLElement[]) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [down, across] = ARROWS[event.key];
  const from = event.currentTarget.getBoundingClientRect();
  const [nearest] = others
    .map((element) => {
      const { x, y } = element.getBoundingClientRect();
      const [rows, columns] = [(y - from.y) / from.height, (x - from.x) / from.width];
      return { element, ahead: rows * down + columns * across, aside: rows * across + columns * down };
    })
    .filter(({ ahead, aside }) => ahead > 0.5 && Math.abs(aside) < 0.5)
    .sort((one, other) => one.ahead - other.ahead);
  nearest?.element.focus();
}
