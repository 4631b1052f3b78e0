// Keeps a keyboard or screen reader on the board while its controls come and go.

/**
 * Runs a redraw. If that removes the control in focus, the focus goes to the first of `fallbacks` that
 * is there, and failing all to the board itself.
 *
 * @param {HTMLElement} board
 * @param {string[]} fallbacks selectors, best first
 * @param {() => void} draw
 */
export function keepingFocus(board, fallbacks, draw) {
  const wasInside = board.contains(document.activeElement);
  draw();
  const onControl = document.activeElement !== board && board.contains(document.activeElement);
  if (wasInside && !onControl) focusFirst(board, fallbacks);
}

/**
 * @param {HTMLElement} board
 * @param {string[]} selectors
 */
export function focusFirst(board, selectors) {
  const found = selectors.map((selector) => board.querySelector(selector)).find(Boolean);
  (found instanceof HTMLElement ? found : board).focus({ preventScroll: true });
}

/**
 * Whether a click came from Enter, Space or a screen reader rather than from a pointer.
 *
 * @param {MouseEvent} click
 */
export function byKeyboard(click) {
  return click.detail === 0;
}
