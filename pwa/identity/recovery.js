// The recovery code: making one, never voiding one unasked, and offering one when games start to last days.

/** @import { Table } from "../types.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { refreshPlayers } from "../net/players.js";
import { button } from "../ui/controls.js";
import { bigCode } from "../ui/layout.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";

/** Asks the server, because another device may have made one. */
export async function hasRecoveryCode() {
  return (await refreshPlayers())?.has_recovery_code ?? false;
}

export async function makeRecoveryCode() {
  if (await hasRecoveryCode()) confirmFirst(t("recovery.replace"), t("recovery.replaceWarning"), showNewCode);
  else await showNewCode();
}

/**
 * A card for the lobby of a table played by turns, hidden once it has been answered. A browser may erase
 * the storage of a site that is not visited for some days, and with it the player.
 *
 * @param {Table} table
 */
export function recoveryOffer(table) {
  const offer = h("section", { class: "card stack", hidden: true });
  const { player, recoveryOffered } = stored();
  if (table.options.pace !== "async" || !player || recoveryOffered === player.id) return offer;

  const dismiss = () => {
    store({ recoveryOffered: player.id });
    offer.hidden = true;
  };
  const choices = [
    button(t("recovery.notNow"), dismiss),
    button(t("transfer.makeRecovery"), () => makeRecoveryCode().then(dismiss), { kind: "gold" }),
  ];
  fill(
    offer,
    h("h2", null, t("recovery.offer")),
    h("p", null, t("recovery.why")),
    h("div", { class: "buttons" }, choices),
  );
  navigator.storage?.persist?.().catch(() => null);
  hasRecoveryCode().then((has) => offer.toggleAttribute("hidden", has), complain);
  return offer;
}

async function showNewCode() {
  const { code } = await api("POST", "/me/recovery-code", { as: stored().player });
  openSheet(t("transfer.recovery"), h("p", null, t("transfer.recoveryHow")), bigCode(code));
}
