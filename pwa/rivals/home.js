// The first page's short list of people to challenge. A newcomer has none, and sees nothing.

/** @import { Player } from "../types.js" */
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { linkButton } from "../ui/controls.js";
import { opponentRow } from "./challenge.js";
import { opponents } from "./people.js";

const MOST_SHOWN = 3;

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function rivalsAtHome(player, signal) {
  const element = h("div", { class: "my-tables" });

  async function read() {
    const people = await opponents(player, signal);
    const rows = people.slice(0, MOST_SHOWN).map((opponent) => opponentRow(opponent, people));
    redraw(
      element,
      rows.length > 0 && [h("h2", null, t("rivals.title")), h("ul", { class: "rival-list" }, rows)],
      people.length > MOST_SHOWN && linkButton(t("rivals.all"), "/rivals", { kind: "quiet small" }),
    );
  }

  return { element, read };
}
