// Becoming my player on this device, with a transfer or recovery code.

/** @import { Visit } from "../types.js" */
import { unsubscribe } from "../device/push.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { store } from "../lib/storage.js";
import { api } from "../net/api.js";
import { givenName } from "../net/players.js";
import { codeField, form, submit } from "../ui/controls.js";
import { card, note, topBar } from "../ui/layout.js";
import { toast } from "../ui/toast.js";

/**
 * The code is good once, so opening its link does not spend it: that takes a tap.
 *
 * @param {Visit} visit
 */
export function show({ root, argument }) {
  const content = card(t("transfer.welcome"), redeemForm(decodeURIComponent(argument)));
  fill(root, topBar("Tableside"), h("main", { class: "page narrow" }, content));
}

/** @param {string} code */
export function redeemForm(code) {
  return form(
    redeem,
    { class: "stack" },
    codeField(t("transfer.code"), code),
    givenName() && note(t("transfer.replaces", { name: givenName() })),
    submit(t("transfer.use")),
  );
}

/** @param {Record<string, string>} values */
async function redeem({ code }) {
  const player = await api("POST", "/transfers", { body: { code } });
  await unsubscribe();
  store({ player });
  go("/", { replace: true });
  toast(t("transfer.done", { name: player.name }));
}
