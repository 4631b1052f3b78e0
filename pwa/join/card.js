// What a newcomer to a lobby or a room sees first: one field and one button.

/** @import { About as Game } from "../src/games/contract" */
/** @import { Room } from "../rooms/types.js" */
/** @import { Table } from "../types.js" */
import { whoForm } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { isolate, language, t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { api } from "../net/api.js";
import { givenName } from "../net/players.js";
import { card, note, topBar } from "../ui/layout.js";

/** @typedef {{ joining: HTMLElement, details: HTMLElement }} JoinCard `details` is for the page that loads later. */

/** @type {{ key: string, parts: JoinCard } | null} */
let last = null;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Game} about
 */
export function tableCard(root, table, { name, maxPlayers }) {
  const { id, game, seats } = table;
  const { joining, details } = showOnce(root, id, name, () => {
    const joining = whoForm(t("action.join"), async (player) => {
      const { takeSeat } = await import("../net/tables.js");
      // The button stays busy until the lobby can be shown.
      await takeSeat(player, table);
      reopen();
    });
    const cover = h("img", {
      class: "cover",
      src: new URL(`../src/games/${game}/cover.svg`, import.meta.url).href,
      alt: "",
    });
    const title = h("h2", null, t("invitation.title", { game: name }));
    const full = h("div", { class: "when-full" }, note(t("invitation.full")));
    return {
      joining,
      content: h("section", { class: "card stack with-cover" }, cover, title, joining, full),
    };
  });
  joining.hidden = seats.length >= maxPlayers;
  return details;
}

/**
 * @param {HTMLElement} root
 * @param {Room} room
 */
export function roomCard(root, { id, name }) {
  return showOnce(root, id, name ? isolate(name) : t("room.gameNight"), () => {
    const joining = whoForm(t("action.join"), async (as) => {
      await Promise.all([api("POST", `/rooms/${id}/members`, { as, body: {} }), import("../rooms/page.js")]);
      reopen();
    });
    return { joining, content: card(t("room.joinTitle"), joining) };
  }).details;
}

/**
 * Shows a card, unless it is on screen already and somebody may be typing in it.
 *
 * @param {HTMLElement} root
 * @param {string} id
 * @param {string} title
 * @param {() => { joining: HTMLElement, content: HTMLElement }} draw
 */
function showOnce(root, id, title, draw) {
  const key = `${id} ${language()}`;
  if (last?.key === key && root.contains(last.parts.details)) return last.parts;
  const { joining, content } = draw();
  const details = content.appendChild(h("div", { class: "stack" }));
  fill(root, topBar(title), h("main", { class: "page narrow" }, content));
  if (!givenName()) joining.querySelector("input")?.focus();
  last = { key, parts: { joining, details } };
  return last.parts;
}
