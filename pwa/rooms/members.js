// Who is in the room, and the ways to add to them, sit out and leave.

/** @import { BotLevel, Player } from "../types.js" */
/** @import { RoomClient } from "./client.js" */
/** @import { Member } from "./types.js" */
import { pictureChoice, wearing } from "../identity/pictures.js";
import { nameField } from "../identity/who.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { guestNamed } from "../net/players.js";
import { button, form, iconButton, submit } from "../ui/controls.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { namesIn } from "./names.js";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];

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
      host &&
      iconButton("menu", t("room.about", { name: name(id) }), () => openMember(client, member));
    return h(
      "li",
      { class: [!playing && "sitting-out"], "data-meaning": id },
      plate(id, remarks),
      own && playingButton(client, member, own),
      more,
    );
  });
  const adding = [
    mine.length > 0 &&
      button(t("lobby.addGuest"), () => askForGuest(client), { kind: "small", icon: "plus" }),
    host && button(t("room.addBot"), () => openBots(client), { kind: "small", icon: "plus" }),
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
 */
function openMember(client, { id, bot, host, playing }) {
  const name = namesIn(client.room).name(id);
  const path = `/members/${id}`;
  const change = (/** @type {object} */ body) => () =>
    client.ask("PATCH", path, body).then(() => sheet.close());
  const remove = () => client.ask("DELETE", path).then(() => sheet.close());
  const askFirst = () => confirmFirst(t("room.remove"), t("room.removeWarning", { name }), remove);
  const { isRealHost } = client;
  const sheet = openSheet(
    name,
    button(t(playing ? "room.sitOut" : "room.dealIn"), change({ playing: !playing })),
    isRealHost && !bot && button(t(host ? "room.unmakeHost" : "room.makeHost"), change({ host: !host })),
    isRealHost &&
      id !== client.host?.id &&
      button(t("room.remove"), bot ? remove : askFirst, { kind: "danger" }),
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
    t("room.addBot"),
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
function askForGuest(client) {
  const field = nameField(t("lobby.guestName"), "");
  const pictures = pictureChoice(/** @type {HTMLInputElement} */ (field.querySelector("input")));

  /** @param {Record<string, string>} values */
  async function add({ name, avatar }) {
    const guest = await wearing(await guestNamed(name), avatar);
    await (client.room.you_host
      ? client.ask("POST", "/members", { player: guest.id })
      : client.ask("POST", "/members", {}, guest));
    sheet.close();
  }
  const content = form(add, { class: "stack" }, field, pictures, submit(t("lobby.seatGuest")));
  const sheet = openSheet(t("lobby.addGuest"), h("p", { class: "muted" }, t("lobby.guestHow")), content);
}
