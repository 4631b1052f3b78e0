// Which page is on screen. The app writes paths from its own root, such as "/table/ID".

import { signal } from "@preact/signals";
import { address, BASE_PATH } from "../api/address";
import { closeSheetOnBack } from "./sheet-history";

export { address, BASE_PATH };

/** `serial` changes with every step, also to the same path, so that a page can be keyed by it. */
export const visit = signal({ path: currentPath(), serial: 0 });

export function currentPath(): string {
  return location.pathname.slice(BASE_PATH.length) || "/";
}

export function go(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", address(path));
  else history.pushState(null, "", address(path));
  arrive();
}

/** Gives the page on screen another address, for a reload or a bookmark, without drawing it afresh. */
export function replaceAddress(path: string): void {
  history.replaceState(history.state, "", address(path));
}

export function followHistory(): void {
  addEventListener("popstate", () => closeSheetOnBack() || arrive());
}

function arrive(): void {
  visit.value = { path: currentPath(), serial: visit.peek().serial + 1 };
}
