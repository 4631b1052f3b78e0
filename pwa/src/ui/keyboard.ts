// Whether the player uses a keyboard or a screen reader. It listens from the start, before any board is fetched.

let keyboardInUse = false;
addEventListener("keydown", () => note(true), { capture: true });
addEventListener("click", (click) => note(byKeyboard(click)), { capture: true });

/** Whether a click came from Enter, Space or a screen reader rather than from a pointer. */
export function byKeyboard(click: MouseEvent) {
  return click.detail === 0;
}

/** Whether the last thing that the player did was without a pointer. */
export function isKeyboardInUse() {
  return keyboardInUse;
}

function note(isKey: boolean) {
  // A name is typed on a phone too.
  const mayBeOnGlass = navigator.maxTouchPoints > 0 && document.activeElement instanceof HTMLInputElement;
  if (!isKey || !mayBeOnGlass) keyboardInUse = isKey;
}
