// Who is in the room, and the ways to add to them, sit out and leave.

/** @import { Player } from "../types.js" */
/** @import { RoomClient } from "./client.js" */
/** @import { Member } from "./types.js" */
import { BOT_LEVELS } from "../games/catalogue.js";
import { askForGuest } from "../identity/guest-sheet.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { namesIn } from "./names.js";

/** @param {RoomClient} client */
export function membersCard(client) {
  const { room, mine, host, onScreen } = client;
  const { name, plate } = namesIn(room);
  const rows = room.members.map((member) => {
    const { id, playing } = member;
    const own = mine.find((player) => player.id === id);
    const remarks = [
      own && t(own.id === client.viewer?.id ? "lobby.you" : "lobby.onThisPhone"),
      member.host && t("lobby.host"),
      !playing && t("room.sittingOut"),
    ];
    const more =
      !onScreen &&
      (host || (own && member.guest)) &&
      iconButton("menu", t("room.about", { name: name(id) }), () => openMember(client, member, own));
    return h(
      "li",
      { class: [!playing && "sitting-out"], "data-meaning": id },
      plate(id, remarks),
      own && playingButton(client, member, own),
      more,
    );
  });
  const adding = [
    mine.length > 0 && button(t("lobby.addGuest"), () => addGuest(client), { kind: "small", icon: "plus" }),
    host && button(t("lobby.addBot"), () => openBots(client), { kind: "small", icon: "plus" }),
  ];
  return h(
    "section",
    { class: "card stack lobby-players room-members" },
    h("h2", null, t("room.members"), " ", h("small", null, room.members.length)),
    rows.length > 0
      ? h("ul", { class: onScreen ? "people" : "seat-list" }, rows)
      : h("p", { class: "muted" }, t("room.nobodyYet")),
    !onScreen && h("div", { class: "buttons" }, adding),
  );
}

/**
 * @param {RoomClient} client
 * @param {Member} member
 * @param {Player | null} as
 */
function playingButton(client, { id, playing }, as) {
  const change = () => client.ask("PATCH", `/members/${id}`, { playing: !playing }, as);
  return button(t(playing ? "room.sitOut" : "room.dealIn"), change, { kind: "small" });
}

/**
 * @param {RoomClient} client
 * @param {Member} member
 * @param {Player | undefined} own their player, if they are on this phone
 */
function openMember(client, { id, bot, guest, host, playing }, own) {
  const name = namesIn(client.room).name(id);
  const path = `/members/${id}`;
  const change = (/** @type {object} */ body) => () =>
    client.ask("PATCH", path, body).then(() => sheet.close());
  const remove = () => client.ask("DELETE", path).then(() => sheet.close());
  const askFirst = () => confirmFirst(t("room.remove"), t("room.removeWarning", { name }), remove);
  const leave = () => client.ask("DELETE", path, undefined, own).then(() => sheet.close());
  const { isRealHost } = client;
  const sheet = openSheet(
    name,
    client.host && button(t(playing ? "room.sitOut" : "room.dealIn"), change({ playing: !playing })),
    isRealHost && !bot && button(t(host ? "room.unmakeHost" : "room.makeHost"), change({ host: !host })),
    own && guest
      ? button(t("room.leave"), leave, { kind: "danger" })
      : isRealHost && !own && button(t("room.remove"), bot ? remove : askFirst, { kind: "danger" }),
  );
}

/** @param {RoomClient} client */
async function openBots(client) {
  /** @type {{ programs: { id: string, name: string, online: boolean }[] }} */
  const { programs } = await api("GET", "/programs", { as: client.viewer });
  const add = (/** @type {object} */ body) => () =>
    client.ask("POST", "/members", body).then(() => sheet.close());
  const online = programs.filter(({ id, online }) => online && !client.member(id));
  const sheet = openSheet(
    t("lobby.addBot"),
    h(
      "div",
      { class: "buttons" },
      BOT_LEVELS.map((bot) => button(t(`bot.${bot}`), add({ bot }))),
    ),
    online.length > 0 && h("h3", null, t("room.programs")),
    online.map(({ id, name }) => button(name, add({ player: id }))),
  );
}

/** @param {RoomClient} client */
function addGuest(client) {
  const present = () => client.room.members.map(({ id }) => id);
  askForGuest(present, (guest) =>
    client.room.you_host
      ? client.ask("POST", "/members", { player: guest.id })
      : client.ask("POST", "/members", {}, guest),
  );
}
