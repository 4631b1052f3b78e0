// A table's page, at /table/ID or /tv/ID. It follows the table from stage to stage.

/** @import { GameModule, Stage, TableEvent, Visit } from "../types.js" */
import { keepAwake } from "../device/wake-lock.js";
import { GAMES, loadGame } from "../games/catalogue.js";
import { fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { openInvitation } from "../lobby/invitation.js";
import { openLobby } from "../lobby/lobby.js";
import { noteCommitment } from "../net/tables.js";
import { openResult } from "../result/result.js";
import { leaveForRoom } from "../rooms/at-table.js";
import { keepClockInSync } from "../src/api/clock-sync";
import { Conversation } from "../talk/conversation.js";
import { fitToScreen } from "../ui/fit-screen.js";
import { deadEnd } from "../ui/layout.js";
import { closeSheets } from "../ui/sheet.js";
import { hasMissedMoves } from "./catch-up.js";
import { TableClient } from "./client.js";
import { LocalPlayers } from "./local-players.js";
import { openPlay } from "./play.js";
import { followPresence } from "./presence.js";

const RACE_CLOCK_SAMPLES = 4;

/**
 * What a stage is given. Its `signal` aborts when the table moves on to another.
 *
 * @typedef {object} Scene
 * @property {HTMLElement} root
 * @property {TableClient} client
 * @property {LocalPlayers} local
 * @property {Conversation} talk
 * @property {GameModule} game
 * @property {AbortSignal} signal
 */

/** @param {Visit} visit */
export async function show({ root, path, argument: id, signal }) {
  signal.throwIfAborted();
  const onScreen = path === "tv";
  const client = new TableClient(id, { viewer: onScreen ? null : stored().player, onScreen, signal });
  const local = new LocalPlayers(client, onScreen);
  followPresence(client, local);
  const table = await local.nextView();
  client.show(table);
  if (!(table.game in GAMES)) {
    fill(root, deadEnd(t("page.unknownGame")));
    return;
  }
  keepClockInSync(GAMES[table.game].race ? RACE_CLOCK_SAMPLES : 1, signal);
  noteCommitment(table);
  if (onScreen || table.options.pace === "live") keepAwake(signal);
  if (onScreen) fitToScreen(signal);
  const talk = new Conversation(client, local);
  await follow({ root, client, local, talk, game: await loadGame(table.game), signal });
}

/** @param {Scene} page */
async function follow(page) {
  const { root, client, local, signal } = page;
  /** @type {TableEvent[]} */
  let events = [];
  // The end of a game that I have missed is seen on the board, too, before the result covers it.
  let open = client.table.status === "finished" && hasMissedMoves(page) ? openPlay : stageFor(page);
  for (; ; open = stageFor(page)) {
    signal.throwIfAborted();
    if (leaveForRoom(page)) return;
    const ending = new AbortController();
    signal.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
    closeSheets();
    scrollTo(0, 0);
    root.className = local.onScreen ? "on-screen" : "";

    const stage = open({ ...page, signal: ending.signal });
    while (stageFor(page) === open) {
      await stage.update(client.table, events);
      events = client.show(await local.nextView());
    }
    if (open === openPlay && client.table.status === "finished") await stage.update(client.table, events);
    ending.abort();
  }
}

/** @param {Scene} scene */
function stageFor({ client, local }) {
  const { status } = client.table;
  if (status === "lobby")
    return local.onScreen || local.host || local.seated.length > 0 ? openLobby : openInvitation;
  if (status === "finished") return openResult;
  return status === "abandoned" ? openAbandoned : openPlay;
}

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
function openAbandoned({ root, client }) {
  const byHost = client.events.some(({ type, reason }) => type === "table_abandoned" && reason === "closed");
  return { update: () => fill(root, deadEnd(t(byHost ? "table.closed" : "table.abandoned"))) };
}
