// The page at /rival/ID: our record by game, the current run, and our games.

/** @import { Player, Visit } from "../types.js" */
/** @import { Meeting, Rivalry } from "./types.js" */
import { GAMES } from "../games/catalogue.js";
import { tableLink } from "../home/table-links.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { dayOf } from "../lib/time.js";
import { api } from "../net/api.js";
import { button } from "../ui/controls.js";
import { card, deadEnd, topBar } from "../ui/layout.js";
import { askToBlock, unblockButton } from "./blocking.js";
import { openChallenge } from "./challenge.js";
import { countsTable } from "./figures.js";
import { nameOf, opponents, personPlate, recordInWords } from "./people.js";

/** @param {Visit} visit */
export async function show({ root, argument: id, signal }) {
  const { player } = stored();
  if (!player || !id) return fill(root, deadEnd(t("error.not_found")));
  /** @type {(query?: string) => Promise<Rivalry>} */
  const read = (query = "") => api("GET", `/me/rivals/${id}${query}`, { as: player, signal });
  const rival = await read();
  const block =
    !rival.blocked && button(t("block.action"), () => askToBlock(player, rival), { kind: "danger" });
  const cards = [summary(player, rival), card(t("rivals.byGame"), byGame(rival)), games(rival, read), block];
  fill(root, topBar(t("rivals.one")), h("main", { class: "page narrow" }, cards));
}

/**
 * @param {Player} player
 * @param {Rivalry} rival
 */
function summary(player, rival) {
  const { outcome, length: count } = rival.run;
  const challenge = async () => openChallenge(rival, await opponents(player));
  return h(
    "section",
    { class: "card stack rival-summary" },
    personPlate(rival, recordInWords(rival)),
    h("p", null, t(`rivals.run.${outcome}`, { count, name: nameOf(rival) })),
    rival.blocked
      ? [h("p", { class: "muted" }, t("block.blocked")), unblockButton(player, rival)]
      : button(t("challenge.action"), challenge, { kind: "primary" }),
  );
}

/** @param {Rivalry} rival */
function byGame({ games }) {
  const rows = games
    .filter(({ game }) => game in GAMES)
    .map(({ game, played, ahead, behind }) => [GAMES[game].name, ahead, played - ahead - behind, behind]);
  const outcomes = ["ahead", "level", "behind"].map((outcome) => t(`rivals.${outcome}`));
  return countsTable([t("rivals.game"), ...outcomes], rows);
}

/**
 * @param {Rivalry} rival
 * @param {(query: string) => Promise<Rivalry>} read
 */
function games(rival, read) {
  const list = h("ul", { class: "table-list" });
  const more = button(t("mine.more"), () => read(`?cursor=${cursor}`).then(add), { kind: "quiet small" });
  let cursor = rival.next;

  /** @param {Rivalry} page */
  function add({ tables, next }) {
    const known = tables.filter(({ game }) => game in GAMES);
    list.append(...known.map((meeting) => h("li", null, meetingLink(rival, meeting))));
    cursor = next;
    more.hidden = next === null;
  }
  add(rival);
  return h("section", { class: "my-tables" }, h("h2", null, t("rivals.games")), list, more);
}

/**
 * @param {Rivalry} rival
 * @param {Meeting} meeting
 */
function meetingLink(rival, meeting) {
  const { outcome, score, rival_score: theirs, ended_at: endedAt } = meeting;
  const chip = h("span", { class: ["chip", outcome === "ahead" && "gold"] }, t(`rivals.${outcome}`));
  const scores = [
    t("mine.score", { name: t("lobby.you"), score }),
    t("mine.score", { name: nameOf(rival), score: theirs }),
  ];
  return tableLink(meeting, "table", chip, [
    scores.join(" · "),
    h("time", { datetime: endedAt }, dayOf(endedAt)),
  ]);
}
