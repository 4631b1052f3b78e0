// Which page is on screen. The app writes paths from its own root, such as "/table/ID".

import { signal } from "@preact/signals";
import { address, BASE_PATH } from "../api/address";
import { until } from "../api/wait";
import { closeSheetOnBack } from "./sheet-history";

export { address, BASE_PATH };

/** `serial` changes with every step, also to the same path, so that a page can be keyed by it. */
export const visit = signal({ path: currentPath(), serial: 0 });

/** The part of the page that lies over the rest of it, such as a review. Back leads out of it, to the same page. */
export const view = signal(viewInHistory());
let pagePath = currentPath();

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
  pagePath = currentPath();
}

export function enterView(name: string): void {
  history.pushState({ view: name }, "");
  view.value = name;
}

/** Going back takes a moment, and a button that waits for it cannot go back twice. */
export function leaveView(): Promise<unknown> {
  history.back();
  const left = view.peek();
  return until(() => view.value !== left);
}

export function followHistory(): void {
  addEventListener("popstate", () => {
    if (closeSheetOnBack()) return;
    if (currentPath() === pagePath && viewInHistory() !== view.peek()) view.value = viewInHistory();
    else arrive();
  });
}

function viewInHistory(): string | null {
  return history.state?.view ?? null;
}

function arrive(): void {
  pagePath = currentPath();
  view.value = viewInHistory();
  visit.value = { path: currentPath(), serial: visit.peek().serial + 1 };
}
