import { h } from "../lib/dom.js";

export const DOUBLE_TAP_MS = 500;

/** For a control that is about to give way to another under the same finger. */
export function ignoreSecondTap() {
  const shield = h("div", { class: "tap-shield" });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
