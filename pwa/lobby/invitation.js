// What somebody without a seat sees of a lobby: the card for joining, and under it who is there.

/** @import { Stage } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { GAMES } from "../games/catalogue.js";
import { tableCard } from "../join/card.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { linkButton } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { nameplate } from "../ui/seats.js";
import { optionsInWords } from "./options.js";

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openInvitation({ root, client, local }) {
  const about = GAMES[client.table.game];
  const people = h("ul", { class: "people", "aria-label": t("lobby.players") });
  fill(
    tableCard(root, client.table, about),
    local.hasSat && note(t("invitation.unseated")),
    people,
    optionsInWords(client.table),
    linkButton(t("screen.watch"), `/tv/${client.table.id}`, { kind: "quiet small" }),
  );

  return {
    update(table) {
      tableCard(root, table, about);
      const plates = table.seats.map((seat) => h("li", null, nameplate(table.seats, seat, [])));
      fill(people, plates);
    },
  };
}
