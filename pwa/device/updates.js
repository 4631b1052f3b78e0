// Registers the service worker, and offers a new release once it has been fetched whole.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { address } from "../lib/navigation.js";
import { link } from "../net/link.js";
import { button, iconButton } from "../ui/controls.js";

const banner = /** @type {HTMLElement} */ (document.getElementById("update"));

/** The app is whole without a worker, which private windows and untrusted certificates refuse. */
export function registerWorker() {
  return navigator.serviceWorker.register(address("/sw.js")).catch(() => null);
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  if (!workers) return;

  // Every tab follows a takeover, or it would mix the scripts of two releases.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const registration = await registerWorker();
  if (!registration) return;

  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) offer(registration);
  };
  const watchInstalling = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();

  const check = () => registration.update().catch(() => null);
  link.addEventListener("restored", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** @param {ServiceWorkerRegistration} registration */
function offer(registration) {
  const accept = () => registration.waiting?.postMessage("take-over");
  fill(
    banner,
    h("p", null, t("update.ready")),
    button(t("update.now"), accept, { kind: "gold small" }),
    iconButton("close", t("action.later"), () => fill(banner)),
  );
}
