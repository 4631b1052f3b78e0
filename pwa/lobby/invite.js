// The three ways to a table: its QR code, its code and its link.

/** @import { Table } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { bigCode, note, qrCode } from "../ui/layout.js";
import { toast } from "../ui/toast.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * @param {Pick<Table, "join_url" | "code" | "local_only">} table or a room
 * @param {boolean} shareable false on a TV, where a link is of no use
 */
export function invite(table, shareable) {
  const url = new URL(table.join_url);
  // The app may be served under a path, which is then part of what people must type.
  const pageAt = url.pathname.search(/\/\w+\/\w+$/);
  const home = url.host + url.pathname.slice(0, pageAt);
  const words = h(
    "div",
    { class: "invite-words" },
    h("p", null, t("invite.how"), " ", h("strong", { class: "address" }, home)),
    table.code && bigCode(table.code),
  );
  return h(
    "div",
    { class: "invite" },
    qrCode(url.pathname.slice(pageAt), t("invite.qr")),
    words,
    shareable && shareRow(table.join_url),
    table.local_only && note(t(LOOPBACK.test(url.hostname) ? "invite.loopback" : "invite.localOnly")),
  );
}

/** @param {string} url */
function shareRow(url) {
  const link = h("input", { value: url, readonly: true, "aria-label": t("invite.link") });

  async function copy() {
    link.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(t(copied || document.execCommand("copy") ? "invite.copied" : "invite.copyYourself"));
  }

  const share = () => navigator.share({ url }).catch(() => null);
  const control =
    "share" in navigator
      ? button(t("invite.share"), share, { kind: "small", icon: "share" })
      : button(t("invite.copy"), copy, { kind: "small" });
  return h("div", { class: "share" }, link, control);
}
