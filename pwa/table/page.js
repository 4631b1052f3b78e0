// A table's page, at /join/CODE, /table/ID or /tv/ID. It follows the table from stage to stage.

/** @import { GameModule, Stage, Visit } from "../types.js" */
import { keepAwake } from "../device/wake-lock.js";
import { GAMES, loadGame } from "../games/catalogue.js";
import { fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { address } from "../lib/navigation.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { openInvitation } from "../lobby/invitation.js";
import { openLobby } from "../lobby/lobby.js";
import { syncClock } from "../net/clock-sync.js";
import { link } from "../net/link.js";
import { tableIdOf } from "../net/tables.js";
import { openResult } from "../result/result.js";
import { deadEnd } from "../ui/layout.js";
import { closeSheets } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { openPlay } from "./play.js";
import { Sitting } from "./sitting.js";

/**
 * What a stage is given. Its `signal` aborts when the table moves on to another.
 *
 * @typedef {{ root: HTMLElement, sitting: Sitting, client: Sitting, local: Sitting, game: GameModule, signal: AbortSignal }} Scene
 */

/** @param {Visit} visit */
export async function show({ root, path, argument, signal }) {
  const id = path === "join" ? await tableIdOf(decodeURIComponent(argument), signal) : argument;
  signal.throwIfAborted();
  // A code is freed when its table is over, so a reload must not depend on it.
  if (path === "join") history.replaceState(null, "", address(`/table/${id}`));

  keepClockInSync(signal);
  const sitting = await Sitting.open(id, path === "tv", signal);
  if (!(sitting.table.game in GAMES)) {
    fill(root, deadEnd(t("page.unknownGame")));
    return;
  }
  if (!tableNotes(id).commitment) noteTable(id, { commitment: sitting.table.commitment });
  if (sitting.onScreen || sitting.table.options.pace === "live") keepAwake(signal);
  await follow(root, sitting, await loadGame(sitting.table.game));
}

/**
 * @param {HTMLElement} root
 * @param {Sitting} sitting
 * @param {GameModule} game
 */
async function follow(root, sitting, game) {
  let { table, events } = await sitting.next();
  let isFirstPaint = true;
  while (true) {
    sitting.signal.throwIfAborted();
    const open = stageFor(sitting);
    const ending = new AbortController();
    sitting.signal.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
    closeSheets();
    scrollTo(0, 0);
    root.className = sitting.onScreen ? "on-screen" : "";

    const stage = open({ root, sitting, client: sitting, local: sitting, game, signal: ending.signal });
    while (stageFor(sitting) === open) {
      await stage.update(table, isFirstPaint ? [] : events);
      isFirstPaint = false;
      ({ table, events } = await sitting.next());
    }
    // The last move is seen on the board before the result covers it.
    if (open === openPlay && table.status === "finished") await stage.update(table, events);
    ending.abort();
  }
}

/** @param {Sitting} sitting */
function stageFor({ table, company, host, onScreen }) {
  if (table.status === "lobby") return onScreen || host || company.length > 0 ? openLobby : openInvitation;
  if (table.status === "finished") return openResult;
  return table.status === "abandoned" ? openAbandoned : openPlay;
}

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
function openAbandoned({ root }) {
  return { update: () => fill(root, deadEnd(t("table.abandoned"))) };
}

/**
 * A phone's monotonic clock may stand still while it sleeps.
 *
 * @param {AbortSignal} signal
 */
function keepClockInSync(signal) {
  const sync = () => document.hidden || syncClock(4, signal).catch(complain);
  document.addEventListener("visibilitychange", sync, { signal });
  link.addEventListener("restored", sync, { signal });
  sync();
}
