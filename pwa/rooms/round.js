// The round in its lobby or in play: who sits where, and the way to each table.

/** @import { RoomClient } from "./client.js" */
/** @import { Round, RoundTable } from "./types.js" */
import { pushControl } from "../device/push.js";
import { cover, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { button, linkButton } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { confirmFirst } from "../ui/sheet.js";
import { lobbyControls, openHandicaps, startRest } from "./lobby.js";
import { namesIn, seriesName } from "./names.js";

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
