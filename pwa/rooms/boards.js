// All of a round's boards on the TV. Any one of them can be made large.

/** @import { Board, Table } from "../types.js" */
/** @import { RoomClient } from "./client.js" */
/** @import { Scene } from "./page.js" */
/** @import { RoomStage, RoundTable } from "./types.js" */
import { GAMES, loadGame } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sleep } from "../lib/time.js";
import { api } from "../net/api.js";
import { boardContext } from "../table/context.js";
import { button } from "../ui/controls.js";
import { part } from "../ui/part.js";
import { wayIn } from "./game.js";
import { namesIn } from "./names.js";

const LOOK_EVERY_MS = 700;

/**
 * @param {Scene} scene
 * @returns {RoomStage}
 */
export function openBoards({ root, client, signal, fail }) {
  const round = client.round;
  const tiles = (round?.tables ?? []).map((table, index) => tile(client, table.id, index, signal));
  const columns = Math.ceil(Math.sqrt(tiles.length));
  const side = wayIn(client, null);
  const title = h("h1", { class: "visually-hidden" }, round && GAMES[round.game].name);
  root.className = "room-frame on-screen";
  fill(
    root,
    h(
      "main",
      { class: "room-boards felt", style: { "--columns": columns } },
      title,
      tiles.map(({ element }) => element),
    ),
    side.element,
  );

  // A browser opens only six connections to one server, so the tables take turns and none has a feed.
  async function keepLooking() {
    while (!signal.aborted) {
      const pause = sleep(LOOK_EVERY_MS);
      for (const { look } of tiles) await look();
      await pause;
    }
  }
  keepLooking().catch((error) => signal.aborted || fail(error));

  return {
    update() {
      for (const each of [side, ...tiles]) each.update();
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {string} id
 * @param {number} index
 * @param {AbortSignal} signal
 */
function tile(client, id, index, signal) {
  const place = h("div", { class: "board" });
  const label = t("room.table", { number: index + 1 });
  const row = () => client.round?.tables.find((table) => table.id === id);
  const outcome = part(row, () => outcomeOf(client, row()));
  const enlarge = button(label, () => client.choose(id), {
    kind: "small",
    spoken: t("room.enlarge", { table: label }),
  });
  const element = h(
    "section",
    { "aria-label": label },
    enlarge,
    h("div", { class: "board-area", inert: true }, place),
    outcome.element,
  );
  /** @type {Board | undefined} */
  let board;
  /** @type {Table | undefined} */
  let table;
  signal.addEventListener("abort", () => board?.destroy());

  async function look() {
    if (table?.status === "finished" || table?.status === "abandoned") return;
    const newer = await api("GET", `/tables/${id}?after=${table?.version ?? 0}`, { signal, poll: true });
    table = newer ?? table;
    if (!newer || !table?.state) return;
    const game = await loadGame(table.game);
    signal.throwIfAborted();
    board ??= game.mount(place, { ...boardContext("screen", () => table?.seats ?? []), cue() {} });
    board.update(table, []);
  }
  return { element, look, update: outcome.update };
}

/**
 * @param {RoomClient} client
 * @param {RoundTable | undefined} table
 */
function outcomeOf({ room }, table) {
  if (table?.status === "abandoned") return h("p", { class: "board-outcome" }, t("room.status.abandoned"));
  if (!table?.points) return null;
  const { plate } = namesIn(room);
  const gains = table.points
    .map((count, seat) => ({ count, id: table.players[seat] }))
    .sort((a, b) => b.count - a.count);
  return h(
    "ol",
    { class: "board-outcome" },
    gains.map(({ id, count }) => h("li", null, plate(id, [t("room.gained", { count })]))),
  );
}
