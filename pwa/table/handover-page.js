// Taking over a seat that the host has handed to this device.

/** @import { Player, Visit } from "../types.js" */
import { whoForm } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { api } from "../net/api.js";
import { card, topBar } from "../ui/layout.js";

/** @param {Visit} visit */
export function show({ root, argument }) {
  /** @param {Player} player */
  async function takeOver(player) {
    const body = { code: decodeURIComponent(argument) };
    const table = await api("POST", "/handovers", { as: player, body });
    go(`/table/${table.id}`, { replace: true });
  }

  const content = card(t("handover.title"), whoForm(t("handover.take"), takeOver));
  fill(root, topBar("Tableside"), h("main", { class: "page narrow" }, content));
}
