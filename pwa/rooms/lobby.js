// @ts-nocheck
// The host's say over a round that has not started: its game, its options, its seating and its start.

/** @import { RoomClient } from "./client.js" */
/** @import { Round, RoundTable } from "./types.js" */
import { GAMES, loadGame } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { optionSwitches, switchedOptions } from "../lobby/options.js";
import { StartChoices } from "../lobby/start-choices.js";
import { api } from "../net/api.js";
import { openHowTo } from "../src/features/stage/HowToButton";
import { TableClient } from "../table/client.js";
import { button, form, submit } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { namesIn } from "./names.js";
import { deal, openChangeGame } from "./picker.js";

/**
 * @param {RoomClient} client
 * @param {Round} round
 */
export function lobbyControls(client, { game, tables }) {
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
    host && !room.series?.games && button(t("room.options"), () => openOptions(client, tables[0]), small),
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
export function startRest(client, { tables }) {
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
export async function openHandicaps({ host }, table) {
  const open = new AbortController();
  const client = new TableClient(table.id, { viewer: host, onScreen: false, signal: open.signal });
  client.show(await client.changed());
  const choices = new StartChoices({ client, local: { host } });
  const done = button(t("room.done"), () => choices.sent.then(() => sheet.close()), { kind: "primary" });
  const sheet = openSheet(t("lobby.handicaps"), choices.element, done);
  sheet.addEventListener("close", () => choices.sent.then(() => open.abort()));

  async function follow() {
    for (; ; client.show(await client.changed())) choices.update();
  }
  follow().catch(complain);
}

/**
 * @param {RoomClient} client
 * @param {RoundTable} table
 */
async function openOptions(client, table) {
  const { game, options } = await api("GET", `/tables/${table.id}`);

  /** @param {Record<string, string>} values */
  async function save(values) {
    await deal(client, game, switchedOptions(game, values));
    sheet.close();
  }
  const switches = optionSwitches(game, options, t("room.hintsNote"));
  const sheet = openSheet(
    t("room.options"),
    form(save, { class: "stack" }, switches, submit(t("action.save"))),
  );
}
