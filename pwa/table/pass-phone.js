// Several players on one phone: a cover hides each hand until its owner has the phone.

/** @import { LocalSeat } from "./local-players.js" */
/** @import { Scene } from "./page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { avatar, seatName } from "../ui/seats.js";

/**
 * @param {Scene} scene
 * @param {LocalSeat} next
 */
export function phoneCover({ client, local }, { player, seat }) {
  const { seats } = client.table;
  return h(
    "section",
    { class: "phone-cover felt", "data-meaning": seat },
    avatar(seats[seat]),
    h("h2", null, t("pass.title", { name: seatName(seats, seat) })),
    h("p", null, t("pass.noPeeking")),
    button(t("pass.show"), () => local.passTo(player), { kind: "gold" }),
  );
}
