// A room's page, at /room/ID on a phone and /screen/ID on a TV. It follows the room into its games and out.

/** @import { Visit } from "../types.js" */
/** @import { RoomStage } from "./types.js" */
import { keepAwake } from "../device/wake-lock.js";
import { address } from "../lib/navigation.js";
import { fitToScreen } from "../ui/fit-screen.js";
import { closeSheets } from "../ui/sheet.js";
import { openBoards } from "./boards.js";
import { RoomClient } from "./client.js";
import { openGame } from "./game.js";
import { openHall } from "./hall.js";
import { openJoin } from "./join.js";

/**
 * What a stage is given. Its `signal` aborts when the page moves on to another.
 *
 * @typedef {{ root: HTMLElement, client: RoomClient, signal: AbortSignal, fail(error: unknown): void }} Scene
 */

/** @type {Record<string, (scene: Scene) => RoomStage>} Any other view is a table's id. */
const STAGES = { join: openJoin, room: openHall, boards: openBoards };

/** @param {Visit} visit */
export async function show({ root, path, argument: id, signal }) {
  const wantsRoom = location.hash === "#room";
  if (wantsRoom) history.replaceState(null, "", address(`/${path}/${id}`));
  const client = new RoomClient(id, { onScreen: path === "screen", signal });
  if (client.onScreen) {
    keepAwake(signal);
    fitToScreen(signal);
  }
  if (wantsRoom) client.addEventListener("change", () => client.choose("room"), { once: true });

  let shown = { view: "", round: "", ending: new AbortController(), stage: { update() {} } };
  signal.addEventListener("abort", () => shown.ending.abort());

  /** @param {Scene["fail"]} fail */
  function update(fail) {
    const view = viewFor(client, shown);
    if (view !== shown.view || (view === "boards" && shown.round !== client.roundKey)) {
      shown.ending.abort();
      closeSheets();
      scrollTo(0, 0);
      root.className = client.onScreen ? "on-screen" : "";
      const ending = new AbortController();
      const scene = { root, client, signal: ending.signal, fail };
      const stage = view in STAGES ? STAGES[view](scene) : openGame(scene, view);
      shown = { view, round: client.roundKey, ending, stage };
    }
    shown.stage.update();
  }

  await new Promise((_, fail) => {
    client.addEventListener("change", () => update(fail), { signal });
    client.follow().catch(fail);
  });
}

/**
 * @param {RoomClient} client
 * @param {{ view: string, round: string }} shown
 */
function viewFor(client, shown) {
  const { room, round, choice, onScreen } = client;
  if (!onScreen && client.mine.length === 0 && !room.you_screen) return "join";
  const isLive = round && room.series?.pace === "live";
  const playing = isLive ? round.tables.filter(({ status }) => status === "playing") : [];
  if (choice && playing.length > 0) return choice;
  const own = playing.find((table) => client.seatedAt(table).length > 0);
  if (own) return own.id;

  // A result stays until it has been read, and then leads back here. Only the room moving on cuts it short.
  const isSameRound = shown.round === client.roundKey;
  const movesByItself = room.series?.games && playing.length === 0;
  if (shown.view && !(shown.view in STAGES) && (isSameRound || movesByItself)) return shown.view;

  if (!round || playing.length === 0) return "room";
  if (onScreen) return round.tables.length > 1 ? "boards" : playing[0].id;
  return round.tables.some((table) => client.seatedAt(table).length > 0) ? "room" : playing[0].id;
}
