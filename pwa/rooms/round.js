// The round in its lobby or in play: who sits where, and the host's say over it.

/** @import { Scene } from "../table/page.js" */
/** @import { RoomClient } from "./client.js" */
/** @import { Round, RoundTable } from "./types.js" */
import { pushControl } from "../device/push.js";
import { cover, GAMES, loadGame } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { StartChoices } from "../lobby/start-choices.js";
import { api } from "../net/api.js";
import { takeSeat } from "../net/tables.js";
import { TableClient } from "../table/client.js";
import { openHowTo } from "../table/how-to.js";
import { button, linkButton } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { namesIn, seriesName } from "./names.js";
import { deal, openChangeGame, openOptions } from "./picker.js";

/** @param {RoomClient} client */
export function roundCard(client) {
  const { round, room } = client;
  if (!round || !room.series) return null;
  const { games, pace } = room.series;
  if (round.status === "finished")
    return games && round.number < games.length && note(t("room.nextRoundWaits"));
  const count = { number: round.number, of: games?.length ?? 0, name: seriesName(room.series) };
  const words = h(
    "div",
    null,
    h("p", { class: "facts" }, t(games ? "room.roundOf" : "room.gameNumber", count)),
    h("h2", null, GAMES[round.game].name),
  );
  return h(
    "section",
    { class: "card stack room-round" },
    h("div", { class: "blurb" }, cover(round.game), words),
    h(
      "ul",
      { class: "round-tables" },
      round.tables.map((table) => tableRow(client, round, table)),
    ),
    round.status === "lobby" ? lobbyControls(client, round) : startRest(client, round),
    pace === "async" && client.mine.length > 0 && pushControl(),
  );
}

/**
 * Returns what is to be run at each change. A room seats people without a nonce of theirs, so it sends one.
 *
 * @param {RoomClient} client
 */
export function prepareSeats(client) {
  const prepared = new Set();

  /** @param {RoundTable} table */
  async function prepare(table) {
    for (const player of client.seatedAt(table).filter(({ id }) => !(id in tableNotes(table.id).nonces))) {
      const { commitment, you } = await api("GET", `/tables/${table.id}`, { as: player });
      if (!tableNotes(table.id).commitment) noteTable(table.id, { commitment });
      if (you !== null) await takeSeat(player, table.id);
    }
  }

  return () => {
    const { round } = client;
    for (const table of round?.tables ?? []) {
      if (!round || table.status !== "lobby" || prepared.has(table.id)) continue;
      prepared.add(table.id);
      // The host may start first. The end screen then says that this phone had no part in the shuffle.
      Promise.allSettled([prepare(table), loadGame(round.game)]);
    }
  };
}

/**
 * @param {RoomClient} client
 * @param {Round} round
 * @param {RoundTable} table
 */
function tableRow(client, round, table) {
  const { plate } = namesIn(client.room);
  const isMine = client.seatedAt(table).length > 0;
  const title = round.tables.length > 1 && t("room.table", { number: round.tables.indexOf(table) + 1 });
  const status = table.status !== "lobby" && t(`room.status.${table.status}`);
  const heading = [title, isMine && title && t("room.yourTable"), status].filter(Boolean).join(" · ");
  const seats = table.players.map((id, seat) =>
    h("li", null, plate(id, [table.points && t("room.gained", { count: table.points[seat] })])),
  );
  return h(
    "li",
    { class: [isMine && "mine"], "data-meaning": table.id },
    heading && h("h3", null, heading),
    h("ul", { class: "people" }, seats),
    h("div", { class: "buttons" }, tableButtons(client, round, table)),
  );
}

/**
 * @param {RoomClient} client
 * @param {Round} round
 * @param {RoundTable} table
 */
function tableButtons(client, round, table) {
  const { host, onScreen } = client;
  const small = { kind: "small" };
  if (table.status === "lobby") {
    return (
      host &&
      !onScreen &&
      GAMES[round.game].race &&
      button(t("lobby.handicaps"), () => openHandicaps(client, table), small)
    );
  }
  if (table.status !== "playing") return null;
  const isMine = client.seatedAt(table).length > 0;
  const [label, look] = isMine ? [t("room.toMyGame"), { kind: "primary" }] : [t("room.watch"), small];
  const abandon = () => api("POST", `/tables/${table.id}/close`, { as: host, body: {} });
  // By turns the hosts are nearly always away, which alone is no reason to let anybody end a game.
  const isLive = client.room.series?.pace === "live";
  return [
    isLive
      ? button(label, () => client.choose(isMine ? null : table.id), look)
      : linkButton(label, `/${onScreen ? "tv" : "table"}/${table.id}`, look),
    (isLive ? host : client.isRealHost) &&
      button(
        t("room.abandon"),
        () => confirmFirst(t("room.abandon"), t("room.abandonWarning"), abandon),
        small,
      ),
  ];
}

/**
 * @param {RoomClient} client
 * @param {Round} round
 */
function lobbyControls(client, { game, tables }) {
  const { host, room, onScreen } = client;
  const { name } = namesIn(room);
  const seated = tables.flatMap(({ players, status }) => (status === "lobby" ? players : []));
  const waiting = room.members.filter(
    ({ id, playing, program }) => playing && !program && !seated.includes(id),
  );
  const guests = room.members.filter(({ id, guest }) => guest && seated.includes(id));
  const isShort = tables.some(
    ({ players, status }) => status === "lobby" && players.length < GAMES[game].minPlayers,
  );
  const list = (/** @type {{ id: string }[]} */ people) => ({
    names: listOf(people.map(({ id }) => name(id))),
  });
  const small = { kind: "small" };
  const extras = [
    button(t("action.howTo"), async () => openHowTo(game, await loadGame(game)), { ...small, icon: "help" }),
    host && !room.series?.games && button(t("room.options"), () => openOptions(client, game), small),
    host && button(t("room.changeGame"), () => openChangeGame(client), small),
  ];
  return [
    waiting.length > 0 && note(t("room.notDealtIn", list(waiting))),
    GAMES[game].race && guests.length > 0 && note(t("room.phoneEach", list(guests))),
    isShort && note(t("room.shortTable")),
    host &&
      (waiting.length > 0 || isShort) &&
      button(t("room.dealAgain"), () => dealAgain(client, tables[0])),
    host ? startButton(client) : h("p", { class: "room-waiting" }, t("lobby.waitingForHost")),
    !onScreen && h("div", { class: "buttons" }, extras),
  ];
}

/**
 * @param {RoomClient} client
 * @param {RoundTable} table
 */
async function dealAgain(client, table) {
  const { game, options } = await api("GET", `/tables/${table.id}`);
  await deal(client, game, options);
}

/**
 * A table can be started alone through the API.
 *
 * @param {RoomClient} client
 * @param {Round} round
 */
function startRest(client, { tables }) {
  return client.host && tables.some(({ status }) => status === "lobby") && startButton(client);
}

/** @param {RoomClient} client */
function startButton(client) {
  return button(t("lobby.start"), () => client.ask("POST", "/start", {}), { kind: "primary", icon: "play" });
}

/**
 * @param {RoomClient} room
 * @param {RoundTable} table
 */
async function openHandicaps({ host }, table) {
  const open = new AbortController();
  const client = new TableClient(table.id, { viewer: host, onScreen: false, signal: open.signal });
  client.show(await client.changed());
  const choices = new StartChoices(/** @type {Scene} */ ({ client, local: { host } }));
  const done = button(t("room.done"), () => choices.sent.then(() => sheet.close()), { kind: "primary" });
  const sheet = openSheet(t("lobby.handicaps"), choices.element, done);
  sheet.addEventListener("close", () => choices.sent.then(() => open.abort()));

  async function follow() {
    for (; ; client.show(await client.changed())) choices.update();
  }
  follow().catch(complain);
}
