// The invitations that wait for an answer, as cards on the first page.

/** @import { FeedItem, Player, Table } from "../types.js" */
/** @import { Invitation } from "./types.js" */
import { cover, GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { optionsInWords } from "../lobby/options.js";
import { ApiError, api } from "../net/api.js";
import { refreshPlayers } from "../net/players.js";
import { takeSeat } from "../net/tables.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import { askToBlock } from "./blocking.js";
import { nameOf } from "./people.js";

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function challengeCards(player, signal) {
  const element = h("div", { class: "challenges" });
  /** @type {Map<string, HTMLElement | null>} Null while its table is being read. */
  const cards = new Map();

  /** @param {Invitation} invitation */
  async function add(invitation) {
    cards.set(invitation.id, null);
    /** @type {Table} */
    const table = await api("GET", `/tables/${invitation.table_id}`, { as: player, signal });
    if (!cards.has(invitation.id)) return;
    cards.set(invitation.id, challengeCard(player, invitation, table));
    draw();
  }

  function draw() {
    fill(element, [...cards.values()]);
  }

  /** @param {FeedItem} item */
  function hear(item) {
    if (item.type === "invitation" && item.invitation.game in GAMES && !cards.has(item.invitation.id)) {
      add(item.invitation).catch(complain);
    }
    if (item.type !== "inbox") return;
    for (const [id, card] of cards) {
      if (item.invitations.includes(id)) continue;
      card?.remove();
      cards.delete(id);
    }
  }

  return { element, hear };
}

/**
 * @param {Player} player
 * @param {Invitation} invitation
 * @param {Table} table
 */
function challengeCard(player, { id, game, from, to }, table) {
  const params = { name: nameOf(from), game: GAMES[game].name, guest: nameOf(to) };
  const title = t(to.id === player.id ? "challenge.from" : "challenge.forGuest", params);

  async function accept() {
    await takeSeat(to.id === player.id ? player : await guestWith(to.id), table);
    go(`/table/${table.id}`);
  }
  const decline = () => api("DELETE", `/me/invitations/${id}`, { as: player });

  return h(
    "article",
    { class: "card stack challenge", "aria-label": title, "data-meaning": id },
    h("div", { class: "challenge-head" }, cover(game), h("h2", null, title)),
    optionsInWords(table),
    h(
      "div",
      { class: "buttons" },
      button(t("challenge.accept"), accept, { kind: "primary" }),
      button(t("challenge.decline"), decline),
      button(t("block.action"), () => askToBlock(player, from), { kind: "quiet small" }),
    ),
  );
}

/** @param {string} id of a guest, who may have been added on another of the owner's devices */
async function guestWith(id) {
  await refreshPlayers();
  const guest = stored().guests.find((each) => each.id === id);
  if (!guest) throw new ApiError({ status: 404, code: "not_found" });
  return guest;
}
