/** @import { Scene } from "../table/page.js" */
import { t } from "../lib/i18n.js";
import { iconButton } from "../ui/controls.js";

/**
 * Gives a page that covers the result an entry in the history, so that going back draws the result again.
 *
 * @param {Scene} scene
 * @returns {HTMLElement} the button that goes back
 */
export function coverResult({ signal }) {
  history.pushState(null, "");
  return iconButton("close", t("replay.close"), () => {
    history.back();
    // Going back takes a moment, for which the button stays busy.
    return new Promise((resolve) => signal.addEventListener("abort", resolve));
  });
}
