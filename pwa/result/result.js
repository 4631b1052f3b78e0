// The end of a game: who won and why, and what to do next.

/** @import { BoardContext, Stage } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { GAMES } from "../games/catalogue.js";
import { fill, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { nextLevelButton } from "../practice/start.js";
import { openReview } from "../review/page.js";
import { isInRoom, roomPath } from "../rooms/at-table.js";
import { wayToRoom } from "../rooms/from-result.js";
import { boardContext } from "../table/context.js";
import { openLog } from "../table/log.js";
import { nextWaitingTable } from "../table/next-table.js";
import { reactionButtons } from "../talk/reactions.js";
import { talkButton } from "../talk/sheet.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { card, topBar } from "../ui/layout.js";
import { announce, complain, toast } from "../ui/toast.js";
import { fairnessCard } from "./fairness.js";
import { winnersOf } from "./places.js";
import { podiumSteps } from "./podium.js";
import { headline, ranking } from "./ranking.js";
import { openReplay } from "./replay.js";

const CONFETTI = 24;

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openResult(scene) {
  const { root, client, local, talk, game, signal } = scene;
  const { id, options, you } = client.table;
  const ctx = boardContext(local.onScreen ? "screen" : "player", () => client.table.seats);
  const outcome = h("div", { class: "outcome" });
  const rematch = h("div", { class: "buttons" });
  const more = h(
    "div",
    { class: "buttons" },
    nextLevelButton(client.table),
    button(t("review.title"), () => openReview(scene), { icon: "hint" }),
    button(t("result.replay"), () => openReplay(scene), { icon: "play" }),
    // In a room it would pass for the way to the next game.
    !isInRoom() && linkButton(t("action.toGames"), "/"),
  );
  const crown = winnersOf(client.table).length > 0 && [confetti(), icon("crown")];
  const reactions = talk.isOpen && reactionButtons((reaction) => talk.send({ reaction }));
  const podium = h(
    "section",
    { class: "podium felt" },
    crown,
    outcome,
    rematch,
    wayToRoom(scene),
    more,
    reactions,
  );
  const breakdown = h("div");
  const details = [card(t("result.breakdown"), breakdown), fairnessCard(scene)];

  const log = iconButton("log", t("log.title"), () => openLog(scene));
  const bar = topBar(GAMES[client.table.game].name, talkButton(scene), log);
  fill(root, bar, h("main", { class: "page result" }, podium, details));

  async function offerNextTable() {
    const next = await nextWaitingTable(id, signal);
    if (next) more.append(linkButton(t("notice.nextTable"), `/table/${next}`));
  }

  if (options.pace === "async" && you !== null) offerNextTable().catch(complain);

  return {
    update(table, events) {
      fill(
        outcome,
        h("h2", null, headline(table, local.isShared)),
        podiumSteps(table),
        ranking(table, client.events),
      );
      fill(breakdown, game.breakdown(table, ctx));
      redraw(rematch, !roomPath(scene) && rematchControl(scene));
      if (events.some((event) => event.type === "game_scored")) celebrate(scene, ctx);
      if (!table.rematch_id || !events.some((event) => event.type === "rematch_made")) return;
      // Whoever is watching the replay, or has left, is only told. The result then links to the rematch.
      const hasLeft = local.seated.length > 0 && local.seated.every(({ seat }) => table.seats[seat].left);
      if (podium.isConnected && !hasLeft) go(pathTo(scene, table.rematch_id));
      toast(t("result.rematchMade"));
    },
  };
}

/**
 * @param {Scene} scene
 * @param {BoardContext} ctx
 */
function celebrate({ client: { table }, local: { seated, isShared } }, ctx) {
  const winners = winnersOf(table);
  const hasLost = seated.length > 0 && !seated.some(({ seat }) => winners.includes(seat));
  ctx.cue(hasLost ? "lose" : "win");
  announce(headline(table, isShared));
}

/** @param {Scene} scene */
function rematchControl(scene) {
  const { client, local } = scene;
  const { rematch_id: made, seats } = client.table;
  const look = /** @type {const} */ ({ kind: "gold", icon: "again" });
  if (made) return linkButton(t("result.toRematch"), pathTo(scene, made), look);
  const asker = local.seated.find(({ seat }) => !seats[seat].left) ?? local.seated[0];
  const player = asker?.player ?? local.host;

  async function ask() {
    const rematch = await client.ask("POST", "/rematch", { as: player });
    go(pathTo(scene, rematch.id));
  }
  return player && button(t("result.rematch"), ask, look);
}

/**
 * @param {Scene} scene
 * @param {string} tableId
 */
function pathTo({ local }, tableId) {
  return `/${local.onScreen ? "tv" : "table"}/${tableId}`;
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    return h("i", { style: { "--across": (index + Math.random()) / CONFETTI, "--luck": Math.random() } });
  });
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
