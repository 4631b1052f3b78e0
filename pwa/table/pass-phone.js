// Several players on one phone: a cover hides each hand until its owner has the phone.

/** @import { Player } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { avatar, seatName } from "../ui/seats.js";

/**
 * The player on this phone whose turn it is, unless they already hold it.
 *
 * @param {Sitting} sitting
 */
export function nextHolder({ table, company, isShared }) {
  if (!isShared) return undefined;
  return company.find(
    ({ seat }) => table.to_act.includes(seat) && seat !== table.you && !table.seats[seat].stand_in,
  );
}

/**
 * @param {Sitting} sitting
 * @param {{ player: Player, seat: number }} next
 */
export function phoneCover(sitting, { player, seat }) {
  const { seats } = sitting.table;
  function lift() {
    ignoreSecondTap();
    sitting.passTo(player);
  }
  return h(
    "section",
    { class: "phone-cover felt", "data-seat": seat },
    avatar(seats[seat]),
    h("h2", null, t("pass.title", { name: seatName(seats, seat) })),
    h("p", null, t("pass.noPeeking")),
    button(t("pass.show"), lift, { kind: "gold" }),
  );
}
