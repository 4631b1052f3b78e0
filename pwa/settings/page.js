/** @import { Visit } from "../types.js" */

import { showBadge } from "../device/badge.js";
import { installCard } from "../device/install.js";
import { pushControl, unsubscribe } from "../device/push.js";
import { pictureChoice, wearing } from "../identity/pictures.js";
import { hasRecoveryCode, makeRecoveryCode } from "../identity/recovery.js";
import { nameField } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, reopen } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { deleteOwner, givenName, refreshPlayers, renameOwner, unlessSignedOut } from "../net/players.js";
import { holidayCard } from "../rivals/holiday.js";
import { button, form, submit } from "../ui/controls.js";
import { bigCode, card, note, qrCode, topBar } from "../ui/layout.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { guestsCard } from "./guests.js";
import { preferences } from "./preferences.js";
import { redeemForm } from "./transfer-page.js";

/** @param {Visit} visit */
export async function show({ root, signal }) {
  const holiday = holidayCard(() => stored().player);
  const shown = names();
  draw(root, holiday.element);

  // The server is asked once: every later redraw could replace a name that is about to be saved.
  const me = await refreshPlayers();
  if (names() !== shown && !signal.aborted) draw(root, holiday.element);
  if (me && givenName()) holiday.update(me);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} holiday
 */
function draw(root, holiday) {
  const { player } = stored();
  const name = nameField(t("player.yourName"), givenName());
  const renaming = form(
    whileSignedIn(rename),
    { class: "stack" },
    name,
    pictureChoice(name),
    submit(t("action.save"), "gold"),
  );
  const cards = [
    card(t("settings.you"), renaming),
    card(
      t("settings.thisDevice"),
      preferences(),
      pushControl(),
      !isSecureContext && note(t("settings.awake")),
    ),
    holiday,
    guestsCard(),
    player && otherDevicesCard(),
    card(t("transfer.haveCode"), redeemForm("")),
    installCard(),
    player && deleteCard(),
  ];
  fill(root, topBar(t("settings.title")), h("main", { class: "page narrow" }, cards));
}

function names() {
  const { player, guests } = stored();
  return JSON.stringify([player, ...guests].map((each) => each?.name));
}

/** @param {Record<string, string>} values */
async function rename({ name, avatar }) {
  await wearing(await renameOwner(name), avatar);
  reopen();
  toast(t("settings.saved"));
}

function otherDevicesCard() {
  return card(
    t("settings.otherDevices"),
    h("p", { class: "muted" }, t("settings.noAccount")),
    button(t("transfer.move"), whileSignedIn(showTransferCode), { icon: "phone" }),
    button(t("transfer.makeRecovery"), whileSignedIn(makeRecoveryCode)),
    button(t("settings.signOut"), whileSignedIn(askToSignOthersOut)),
  );
}

async function showTransferCode() {
  const { code } = await api("POST", "/me/transfers", { as: stored().player });
  const qr = qrCode(`/transfer/${code}`, t("transfer.qr"));
  openSheet(t("transfer.move"), h("p", null, t("transfer.moveHow")), qr, bigCode(code));
}

async function askToSignOthersOut() {
  const signOut = () => api("DELETE", "/me/other-devices", { as: stored().player });
  if (await hasRecoveryCode()) {
    const proceed = whileSignedIn(() => signOut().then(makeRecoveryCode));
    confirmFirst(t("settings.signOut"), t("settings.signOutWarning"), proceed);
  } else {
    await signOut();
    toast(t("settings.signedOut"));
  }
}

function deleteCard() {
  async function erase() {
    await deleteOwner();
    await unsubscribe();
    showBadge([]);
    go("/");
    toast(t("settings.deleted"));
  }
  const proceed = whileSignedIn(erase, "settings.notDeleted");
  const ask = () => confirmFirst(t("settings.delete"), t("settings.deleteWarning"), proceed);
  return card(t("settings.leaving"), button(t("settings.delete"), ask, { kind: "danger" }));
}

/**
 * An action that, on a device that has been signed out, shows the page as it now is and says why.
 *
 * @template {unknown[]} Values
 * @param {(...values: Values) => Promise<unknown>} action
 */
function whileSignedIn(action, message = "error.bad_token") {
  return (/** @type {Values} */ ...values) =>
    action(...values).catch((error) => {
      unlessSignedOut(error);
      reopen();
      toast(t(message));
    });
}
