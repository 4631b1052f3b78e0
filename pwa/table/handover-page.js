// Taking over a seat that the host has handed to this device.

/** @import { Visit } from "../types.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { api } from "../net/api.js";
import { givenName, ownerNamed } from "../net/players.js";
import { form, nameField, submit } from "../ui/controls.js";
import { card, topBar } from "../ui/layout.js";

/** @param {Visit} visit */
export function show({ root, argument }) {
  /** @param {Record<string, string>} values */
  async function takeOver({ name }) {
    const body = { code: decodeURIComponent(argument) };
    const table = await api("POST", "/handovers", { as: await ownerNamed(name), body });
    go(`/table/${table.id}`, { replace: true });
  }

  const name = nameField(t("player.yourName"), givenName());
  const content = card(
    t("handover.title"),
    form(takeOver, { class: "stack" }, name, submit(t("handover.take"))),
  );
  fill(root, topBar("Tableside"), h("main", { class: "page narrow" }, content));
}
