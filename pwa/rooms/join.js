// What a newcomer sees of a room: the card for joining, and under it who is there.

/** @import { Scene } from "./page.js" */
import { roomCard } from "../join/card.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { linkButton } from "../ui/controls.js";
import { namesIn } from "./names.js";

/** @param {Scene} scene */
export function openJoin({ root, client }) {
  const people = h("ul", { class: "people", "aria-label": t("room.members") });
  const watch = linkButton(t("room.showOnScreen"), `/screen/${client.room.id}`, { kind: "quiet small" });
  fill(roomCard(root, client.room), people, watch);

  return {
    update() {
      const { plate } = namesIn(client.room);
      const plates = client.room.members.map(({ id }) => h("li", null, plate(id)));
      fill(people, plates);
    },
  };
}
