// What somebody without a seat sees of a lobby first: one field and one button.

/** @import { Game } from "../games/catalogue.js" */
/** @import { Table } from "../types.js" */
import { whoForm } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { givenName } from "../net/players.js";
import { note, topBar } from "../ui/layout.js";

/** @typedef {{ details: HTMLElement, update(table: Table): void }} JoinCard */

/** @type {{ key: string, card: JoinCard } | null} */
let last = null;

/**
 * Shows the card, unless it is on screen already and somebody may be typing in it.
 *
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Game} game
 */
export function joinCard(root, table, game) {
  const key = `${table.id} ${language()}`;
  if (last?.key !== key || !root.contains(last.card.details)) last = { key, card: draw(root, table, game) };
  last.card.update(table);
  return last.card;
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Game} about
 * @returns {JoinCard}
 */
function draw(root, { id, game }, { name, maxPlayers }) {
  const joining = whoForm(t("action.join"), async (player) => {
    const { takeSeat } = await import("../net/tables.js");
    // The button stays busy until the lobby can be shown.
    await Promise.all([takeSeat(player, id), import("../table/page.js")]);
    reopen();
  });
  const full = note(t("invitation.full"));
  const details = h("div", { class: "stack" });
  const title = h("h2", null, t("invitation.title", { game: name }));
  const content = h(
    "section",
    { class: "card stack with-cover" },
    h("img", { class: "cover", src: `/games/${game}/cover.svg`, alt: "" }),
    title,
    joining,
    full,
    details,
  );
  fill(root, topBar(name), h("main", { class: "page narrow" }, content));
  if (!givenName()) joining.querySelector("input")?.focus();

  return {
    details,
    update({ seats }) {
      joining.hidden = seats.length >= maxPlayers;
      full.hidden = !joining.hidden;
    },
  };
}
