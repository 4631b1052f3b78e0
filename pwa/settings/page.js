/** @import { Player, Visit } from "../types.js" */
import { showBadge } from "../device/badge.js";
import { installCard } from "../device/install.js";
import { pushControl, unsubscribe } from "../device/push.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, reopen } from "../lib/navigation.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { givenName, ownerNamed } from "../net/players.js";
import { button, form, nameField, submit } from "../ui/controls.js";
import { bigCode, card, note, qrCode, topBar } from "../ui/layout.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { preferences } from "./preferences.js";
import { redeemForm } from "./transfer-page.js";

/** @param {Visit} visit */
export function show({ root }) {
  const { player } = stored();
  const name = nameField(t("player.yourName"), givenName());
  const cards = [
    card(t("settings.you"), form(rename, { class: "inline-form" }, name, submit(t("action.save"), "gold"))),
    card(
      t("settings.thisDevice"),
      preferences(),
      pushControl(),
      !isSecureContext && note(t("settings.awake")),
    ),
    player && otherDevicesCard(player),
    card(t("transfer.haveCode"), redeemForm("")),
    installCard(),
    player && deleteCard(player),
  ];
  fill(root, topBar(t("settings.title")), h("main", { class: "page narrow" }, cards));
}

/** @param {Record<string, string>} values */
async function rename({ name }) {
  await ownerNamed(name);
  toast(t("settings.saved"));
  reopen();
}

/** @param {Player} player */
function otherDevicesCard(player) {
  async function showTransferCode() {
    const { code } = await api("POST", "/me/transfers", { as: player });
    const qr = qrCode(`/transfer/${code}`, t("transfer.qr"));
    openSheet(t("transfer.move"), h("p", null, t("transfer.moveHow")), qr, bigCode(code));
  }

  async function showRecoveryCode() {
    const { code } = await api("POST", "/me/recovery-code", { as: player });
    openSheet(t("transfer.recovery"), h("p", null, t("transfer.recoveryHow")), bigCode(code));
  }

  async function signOthersOut() {
    await api("DELETE", "/me/other-devices", { as: player });
    toast(t("settings.signedOut"));
  }

  return card(
    t("settings.otherDevices"),
    h("p", { class: "muted" }, t("settings.noAccount")),
    button(t("transfer.move"), showTransferCode, { icon: "phone" }),
    button(t("transfer.makeRecovery"), showRecoveryCode),
    button(t("settings.signOut"), signOthersOut),
  );
}

/** @param {Player} player */
function deleteCard(player) {
  async function erase() {
    await unsubscribe();
    // The guests' names were typed here and only this device can erase them, so they go too.
    for (const each of [player, ...stored().guests]) {
      await api("DELETE", "/me", { as: each }).catch(unlessAlreadyGone);
    }
    store({ player: null, guests: [], tables: {} });
    showBadge([]);
    go("/");
    toast(t("settings.deleted"));
  }
  const ask = () => confirmFirst(t("settings.delete"), t("settings.deleteWarning"), erase);
  return card(t("settings.leaving"), button(t("settings.delete"), ask, { kind: "danger" }));
}

/** @param {{ status?: number }} error */
function unlessAlreadyGone(error) {
  if (error.status !== 401) throw error;
}
