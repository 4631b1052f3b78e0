// Changes the address. The router in app.js hears of it as it does of the back button.

/**
 * @param {string} path
 * @param {{ replace?: boolean }} [options]
 */
export function go(path, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  reopen();
}

/** Draws the current page afresh, as after a change of language or player. */
export function reopen() {
  dispatchEvent(new PopStateEvent("popstate"));
}
