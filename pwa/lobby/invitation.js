// What somebody without a seat sees of a lobby: one field and one button.

/** @import { Stage } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { cover, GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { givenName, ownerNamed } from "../net/players.js";
import { takeSeat } from "../net/tables.js";
import { form, linkButton, nameField, submit } from "../ui/controls.js";
import { note, topBar } from "../ui/layout.js";
import { nameplate } from "../ui/seats.js";
import { optionsInWords } from "./options.js";

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openInvitation({ root, sitting }) {
  const { id, game } = sitting.table;
  const { name, maxPlayers } = GAMES[game];

  /** @param {Record<string, string>} values */
  async function join(values) {
    await takeSeat(await ownerNamed(values.name), id);
    reopen();
  }

  const nameInput = nameField(t("player.yourName"), givenName());
  const joining = form(join, { class: "stack" }, nameInput, submit(t("action.join")));
  const full = note(t("invitation.full"));
  const people = h("ul", { class: "people", "aria-label": t("lobby.players") });
  const content = h(
    "section",
    { class: "card stack with-cover" },
    cover(game),
    h("h2", null, t("invitation.title", { game: name })),
    sitting.hasSat && note(t("invitation.unseated")),
    joining,
    full,
    people,
    optionsInWords(sitting.table),
    linkButton(t("screen.watch"), `/tv/${id}`, { kind: "quiet small" }),
  );
  fill(root, topBar(name), h("main", { class: "page narrow" }, content));
  if (!givenName()) nameInput.focus();

  return {
    update({ seats }) {
      joining.hidden = seats.length >= maxPlayers;
      full.hidden = !joining.hidden;
      const plates = seats.map((seat) => h("li", null, nameplate(seats, seat, [])));
      fill(people, plates);
    },
  };
}
