// Challenging somebody: first the game and any further players, then the table's options.

/** @import { GameId, Player } from "../types.js" */
/** @import { Opponent, Profile } from "./types.js" */
import { GAMES } from "../games/catalogue.js";
import { openNewTable } from "../home/new-table.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { gamePictures } from "../ui/choices.js";
import { button, toggle } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { explain, toast } from "../ui/toast.js";
import { nameOf, personPlate, recordInWords } from "./people.js";

/**
 * A row for a list of people.
 *
 * @param {Opponent & { blocked?: boolean }} opponent
 * @param {Profile[]} others who can be invited too
 */
export function opponentRow(opponent, others) {
  const plate = personPlate(opponent, opponent.blocked ? t("block.blocked") : recordInWords(opponent));
  const spoken = t("challenge.title", { name: nameOf(opponent) });
  const challenge = () => openChallenge(opponent, others);
  return h(
    "li",
    { "data-meaning": opponent.id },
    opponent.played ? h("a", { href: `/rival/${opponent.id}`, "data-key": opponent.id }, plate) : plate,
    !opponent.blocked && button(t("challenge.action"), challenge, { kind: "small", spoken }),
  );
}

/**
 * @param {Profile} rival
 * @param {Profile[]} [others] who can be invited too
 */
export function openChallenge(rival, others = []) {
  const chosen = new Set([rival]);

  /** @param {GameId} game */
  function choose(game) {
    const { name, maxPlayers } = GAMES[game];
    if (chosen.size >= maxPlayers) return toast(t("challenge.tooMany", { game: name, most: maxPlayers }));
    const send = (/** @type {Player} */ host, /** @type {string} */ id) => inviteAll(host, id, [...chosen]);
    return openNewTable(game, { sit: true, challenge: { names: [...chosen].map(nameOf), send } });
  }

  /** @param {Profile} other */
  function switchFor(other) {
    const onChange = (/** @type {boolean} */ on) => (on ? chosen.add(other) : chosen.delete(other));
    return toggle(nameOf(other), false, { onChange });
  }

  const more = others.filter(({ id }) => id !== rival.id).map(switchFor);
  openSheet(
    t("challenge.title", { name: nameOf(rival) }),
    more.length > 0 && h("details", { class: "more-players" }, h("summary", null, t("challenge.more")), more),
    gamePictures(choose),
  );
}

/**
 * A challenge that reaches nobody leaves no table behind.
 *
 * @param {Player} host
 * @param {string} tableId
 * @param {Profile[]} people
 */
async function inviteAll(host, tableId, people) {
  const sent = await Promise.allSettled(
    people.map(({ id }) => api("POST", `/tables/${tableId}/invitations`, { as: host, body: { player: id } })),
  );
  const refused = sent.flatMap((each, index) =>
    each.status === "rejected" ? { ...each, to: people[index] } : [],
  );
  if (refused.length === people.length) {
    await api("POST", `/tables/${tableId}/close`, { as: host });
    throw refused[0].reason;
  }
  const lines = refused.map(({ to, reason }) => t("talk.said", { name: nameOf(to), text: explain(reason) }));
  if (lines.length > 0) toast(lines.join(" "));
}
