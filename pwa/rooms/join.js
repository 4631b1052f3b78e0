// Coming into a room: a name, a picture and one button.

/** @import { Scene } from "./page.js" */
import { whoForm } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { api } from "../net/api.js";
import { linkButton } from "../ui/controls.js";
import { card, topBar } from "../ui/layout.js";
import { namesIn, roomName } from "./names.js";

/** @param {Scene} scene */
export function openJoin({ root, client }) {
  const { room } = client;
  const joining = whoForm(t("action.join"), async (player) => {
    await api("POST", `${client.path}/members`, { as: player, body: {} });
    // A player who is new was not the feed's reader.
    if (!client.viewer) reopen();
  });
  const people = h("ul", { class: "people", "aria-label": t("room.members") });
  const watch = linkButton(t("room.showOnScreen"), `/screen/${room.id}`, { kind: "quiet small" });
  const content = card(t("room.joinTitle"), joining, people, watch);
  fill(root, topBar(roomName(room)), h("main", { class: "page narrow" }, content));

  return {
    update() {
      const { plate } = namesIn(client.room);
      fill(
        people,
        client.room.members.map(({ id }) => h("li", null, plate(id))),
      );
    },
  };
}
