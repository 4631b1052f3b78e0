// The end of a game: who won and why, and what to do next.

/** @import { Result, Stage, Table } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { cue } from "../device/cues.js";
import { GAMES } from "../games/catalogue.js";
import { fill, h, redraw } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { boardContext } from "../table/context.js";
import { openLog } from "../table/log.js";
import { nextWaitingTable } from "../table/notices.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { card, topBar } from "../ui/layout.js";
import { nameplate, seatName } from "../ui/seats.js";
import { announce, complain, toast } from "../ui/toast.js";
import { fairnessCard } from "./fairness.js";
import { openReplay } from "./replay.js";

const CONFETTI = 24;

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openResult(scene) {
  const { root, client, local, game, signal } = scene;
  const { table } = client;
  const result = /** @type {Result} */ (table.result);
  const ctx = boardContext(local.onScreen ? "screen" : "player", () => table.seats);
  const rematch = h("div", { class: "buttons" });
  const more = h(
    "div",
    { class: "buttons" },
    button(t("result.replay"), () => openReplay(scene), { icon: "play" }),
    linkButton(t("action.toGames"), "/"),
  );
  const podium = h(
    "section",
    { class: "podium felt" },
    confetti(),
    icon("crown"),
    h("h2", null, headline(scene, result)),
    ranking(table, result),
    rematch,
    more,
  );
  const details = [card(t("result.breakdown"), game.breakdown(table, ctx)), fairnessCard(scene)];

  const log = iconButton("log", t("log.title"), () => openLog(scene));
  fill(root, topBar(GAMES[table.game].name, log), h("main", { class: "page result" }, podium, details));

  async function offerNextTable() {
    const id = await nextWaitingTable(table.id, signal);
    if (id) more.append(linkButton(t("notice.nextTable"), `/table/${id}`));
  }

  if (table.options.pace === "async" && table.you !== null) offerNextTable().catch(complain);

  return {
    update({ rematch_id }, events) {
      if (events.some((event) => event.type === "game_scored")) celebrate(scene, result);
      if (rematch_id && events.some((event) => event.type === "rematch_made")) {
        go(pathTo(scene, rematch_id));
        toast(t("result.rematchMade"));
        return;
      }
      redraw(rematch, rematchControl(scene));
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Result} result
 */
function headline({ client: { table }, local: { isShared } }, { winners }) {
  if (!isShared && winners.length === 1 && winners[0] === table.you) return t("result.youWin");
  const names = listOf(winners.map((seat) => seatName(table.seats, seat)));
  return t(winners.length === 1 ? "result.wins" : "result.shared", { names });
}

/**
 * @param {Table} table
 * @param {Result} result
 */
function ranking({ seats, you }, { winners, scores }) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const order = [...seats].sort((a, b) => won(b.seat) - won(a.seat) || scores[b.seat] - scores[a.seat]);
  const rows = order.map((seat) => {
    const isWinner = winners.includes(seat.seat);
    const plate = nameplate(seats, seat, [
      seat.seat === you && t("lobby.you"),
      isWinner && t("result.winner"),
    ]);
    return h(
      "li",
      { class: [isWinner && "winner"] },
      plate,
      h("strong", { class: "score" }, scores[seat.seat]),
    );
  });
  return h("ol", { class: "ranking", "aria-label": t("result.scores") }, rows);
}

/**
 * @param {Scene} scene
 * @param {Result} result
 */
function celebrate(scene, result) {
  const { seated } = scene.local;
  const hasLost = seated.length > 0 && !seated.some(({ seat }) => result.winners.includes(seat));
  cue(hasLost ? "lose" : "win");
  announce(headline(scene, result));
}

/** @param {Scene} scene */
function rematchControl(scene) {
  const { table } = scene.client;
  const { seated, host } = scene.local;
  const look = /** @type {const} */ ({ kind: "gold", icon: "again" });
  if (table.rematch_id) return linkButton(t("result.toRematch"), pathTo(scene, table.rematch_id), look);
  const player = seated[0]?.player ?? host;
  // The poll brings the news, and takes this device along like all the others.
  return (
    player && button(t("result.rematch"), () => scene.client.ask("POST", "/rematch", { as: player }), look)
  );
}

/**
 * @param {Scene} scene
 * @param {string} tableId
 */
function pathTo({ local: { onScreen } }, tableId) {
  return `/${onScreen ? "tv" : "table"}/${tableId}`;
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    return h("i", { style: { "--across": (index + Math.random()) / CONFETTI, "--luck": Math.random() } });
  });
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
