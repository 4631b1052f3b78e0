// All that a room offers beyond the next game.

/** @import { RoomClient } from "./client.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { button, field, form, linkButton, submit, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { plateOf } from "../ui/seats.js";
import { closeSheets, confirmFirst, openSheet } from "../ui/sheet.js";
import { openLadders } from "./ladders.js";
import { namesIn, screenName } from "./names.js";
import { openNewSeries } from "./new-series.js";
import { openPastSeries } from "./past-series.js";

/** @param {RoomClient} client */
export function clubButtons(client) {
  const { host, room } = client;
  const isEvening = !room.series?.games;
  const mayEnd = room.series?.status === "open" && (room.series.pace === "live" ? host : client.isRealHost);
  const label = t(isEvening ? "room.endEvening" : "room.endSeries");
  const end = () =>
    client
      .ask("POST", "/end", {})
      .then(closeSheets)
      .then(() => scrollTo(0, 0));
  return h(
    "div",
    { class: "buttons" },
    mayEnd && button(label, () => confirmFirst(label, t("room.endWarning"), end), { icon: "crown" }),
    room.series && button(t("room.ladders"), () => openLadders(client)),
    room.series && button(t("room.past"), () => openPastSeries(client)),
    (mayEnd || (host && room.series?.status !== "open")) &&
      button(t("room.newSeries"), () => openNewSeries(client)),
  );
}

/** @param {RoomClient} client */
export function openMenu(client) {
  const { room, host, mine, onScreen, viewer } = client;
  const leaving =
    viewer && (room.you_screen || room.screens.includes(viewer.id)) ? [viewer] : [...mine].reverse();

  async function leave() {
    for (const player of leaving) await client.ask("DELETE", `/members/${player.id}`, undefined, player);
    go("/");
  }
  const screenLink = linkButton(t("room.showOnScreen"), `/screen/${room.id}`, {
    icon: "screen",
    newTab: true,
  });
  openSheet(
    t("room.menu"),
    onScreen ? clubButtons(client) : screenLink,
    host && hostSettings(client),
    client.isRealHost && [screenList(client), removedList(client)],
    leaving.length > 0 &&
      button(t("room.leave"), () => confirmFirst(t("room.leave"), t("room.leaveWarning"), leave), {
        kind: "danger",
      }),
  );
}

/** @param {RoomClient} client */
function hostSettings(client) {
  const { name, open } = client.room;
  const change = (/** @type {object} */ body) => client.ask("PATCH", "", body);
  const rename = (/** @type {Record<string, string>} */ values) =>
    change({ name: values.name || null }).then(closeSheets);
  const newCode = () => change({ new_code: true }).then(closeSheets);
  return [
    form(
      rename,
      { class: "inline-form" },
      field(t("room.name"), h("input", { name: "name", value: name, maxlength: 40, dir: "auto" })),
      submit(t("action.save")),
    ),
    toggle(t("room.open"), open, { note: t("room.openNote"), onChange: (open) => change({ open }) }),
    button(t("room.newCode"), () => confirmFirst(t("room.newCode"), t("room.newCodeWarning"), newCode)),
  ];
}

/** @param {RoomClient} client */
function screenList(client) {
  const rows = client.room.screens.map((id) => {
    const remove = () => client.ask("DELETE", `/members/${id}`).then(closeSheets);
    return h(
      "li",
      null,
      plateOf(icon("screen"), screenName(id), []),
      button(t("room.remove"), remove, { kind: "small" }),
    );
  });
  return rows.length > 0 && [h("h3", null, t("room.screens")), h("ul", { class: "seat-list" }, rows)];
}

/** @param {RoomClient} client */
function removedList(client) {
  const { plate } = namesIn(client.room);
  const rows = client.room.removed.map(({ id }) => {
    const admit = () => client.ask("POST", "/members", { player: id }).then(closeSheets);
    return h("li", null, plate(id), button(t("room.letBack"), admit, { kind: "small" }));
  });
  return rows.length > 0 && [h("h3", null, t("room.removed")), h("ul", { class: "seat-list" }, rows)];
}
