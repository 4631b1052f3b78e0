// Becoming my player on this device, with a transfer or recovery code.

/** @import { MyTables, Visit } from "../types.js" */
import { unsubscribe } from "../device/push.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { givenName, refreshPlayers, signIn, unlessSignedOut } from "../net/players.js";
import { codeField, form, submit } from "../ui/controls.js";
import { card, note, topBar } from "../ui/layout.js";
import { confirmFirst } from "../ui/sheet.js";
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
    askToRedeem,
    { class: "stack long-code" },
    codeField(t("transfer.code"), code),
    givenName() && note(t("transfer.replaces", { name: givenName() })),
    submit(t("transfer.use")),
  );
}

/** @param {Record<string, string>} values */
async function askToRedeem({ code }) {
  const warning = await whatWouldBeLost().catch(unlessSignedOut);
  if (warning) confirmFirst(t("transfer.switch"), warning, () => redeem(code));
  else await redeem(code);
}

/** In words, or nothing if this device has no games. */
async function whatWouldBeLost() {
  const me = await refreshPlayers();
  if (!me) return null;
  /** @type {MyTables} */
  const { tables } = await api("GET", "/me/tables", { as: stored().player });
  if (tables.length === 0) return null;
  const count = tables.filter(({ status }) => status === "lobby" || status === "playing").length;
  const sentences = [
    t("transfer.dropsGames", { name: me.name }),
    count > 0 && t("transfer.dropsOpen", { count }),
    t(me.has_recovery_code ? "transfer.wayBack" : "transfer.noWayBack"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} code */
async function redeem(code) {
  const former = stored().player;
  const player = await signIn(code);
  await unsubscribe(former);
  go("/", { replace: true });
  toast(t("transfer.done", { name: player.name }));
}
