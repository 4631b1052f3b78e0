// The offer to put the app on the home screen.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { card, note } from "../ui/layout.js";

/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let browserOffer = null;

/** @param {Event} offer the browser's "beforeinstallprompt" */
export function keepOffer(offer) {
  browserOffer = /** @type {NonNullable<typeof browserOffer>} */ (offer);
}

export function isInstalled() {
  const isOnIosHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return isOnIosHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

export function isIos() {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const agent = navigator.userAgent;
  return /iPhone|iPad/.test(agent) || (agent.includes("Macintosh") && navigator.maxTouchPoints > 1);
}

export function installCard() {
  // Every phone has a home screen, but a computer's browser may have no way to install.
  const canInstall = navigator.maxTouchPoints > 0 || "onbeforeinstallprompt" in window;
  if (isInstalled() || !canInstall) return null;
  return card(t("install.title"), h("p", { class: "muted" }, t("install.why")), wayToInstall());
}

function wayToInstall() {
  if (isIos()) return note(t("install.ios"));
  if (!isSecureContext) return note(t("install.needsHttps"));
  const control = button(t("install.action"), install, { icon: "download" });
  async function install() {
    const offer = browserOffer;
    browserOffer = null;
    if (offer) await offer.prompt();
    else control.replaceWith(note(t("install.byMenu")));
  }
  return control;
}
