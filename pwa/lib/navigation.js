// Addresses. The app writes them from its own root, such as "/table/ID", wherever that root is served.

const ROOT = new URL(/* @vite-ignore */ "..", import.meta.url);

/** Where the app is served: "" or a path such as "/tableside". */
export const BASE_PATH = ROOT.pathname.slice(0, -1);

/**
 * The full URL of one of the app's paths. Anything else, such as a full URL or "#id", stays as it is.
 *
 * @param {string} path
 */
export function address(path) {
  return path.startsWith("/") ? ROOT.href + path.slice(1) : path;
}

/** The path of the page on screen. */
export function currentPath() {
  return location.pathname.slice(BASE_PATH.length) || "/";
}

/**
 * Changes the address. The router in app.js hears of it as it does of the back button.
 *
 * @param {string} path
 * @param {{ replace?: boolean }} [options]
 */
export function go(path, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", address(path));
  else history.pushState(null, "", address(path));
  reopen();
}

/** Draws the current page afresh, as after a change of language or player. */
export function reopen() {
  dispatchEvent(new PopStateEvent("popstate"));
}
