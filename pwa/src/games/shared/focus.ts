// For those who play by keyboard or with a screen reader.

let keyboardInUse = false;

addEventListener("keydown", () => (keyboardInUse = true), { capture: true });
addEventListener("click", (click) => (keyboardInUse = byKeyboard(click)), { capture: true });

/** Whether a click came from Enter, Space or a screen reader rather than from a pointer. */
export function byKeyboard(click: MouseEvent) {
  return click.detail === 0;
}

/** Whether the last thing that the player did was without a pointer. */
export function isKeyboardInUse() {
  return keyboardInUse;
}

/** Puts the focus on the first of `selectors` that is there, and failing all on the mat itself. */
export function focusFirst(mat: HTMLElement | null, selectors: string[]) {
  const found = selectors.map((selector) => mat?.querySelector<HTMLElement>(selector)).find(Boolean);
  (found ?? mat)?.focus({ preventScroll: !found || !keyboardInUse });
}
