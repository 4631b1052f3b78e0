/** @import { Player } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { deleteGuest } from "../net/players.js";
import { iconButton } from "../ui/controls.js";
import { card } from "../ui/layout.js";
import { confirmFirst } from "../ui/sheet.js";

/** Those who have played on this phone, if anybody has. */
export function guestsCard() {
  const { guests } = stored();
  return guests.length > 0 && card(t("guests.title"), h("ul", { class: "guests" }, guests.map(guestRow)));
}

/** @param {Player} guest */
function guestRow(guest) {
  const label = t("guests.delete", { name: guest.name });
  const ask = () => confirmFirst(label, t("guests.deleteWarning"), () => deleteGuest(guest).then(reopen));
  return h("li", null, h("bdi", null, guest.name), iconButton("close", label, ask));
}
