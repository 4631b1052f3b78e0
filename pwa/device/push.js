// Web Push for tables played by turns.

import { fromBase64Url } from "../lib/bytes.js";
import { language, t } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { ApiError, api } from "../net/api.js";
import { owner } from "../net/players.js";
import { toggle } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { isInstalled, isIos } from "./install.js";

/** The switch for notifications, or the reason why this device cannot have them. */
export function pushControl() {
  if (!isSecureContext) return note(t("push.needsHttps"));
  if (isIos() && !isInstalled()) return note(t("push.needsInstall"));
  if (!("PushManager" in window && navigator.serviceWorker)) return note(t("push.unsupported"));
  const onChange = (/** @type {boolean} */ on) => (on ? subscribe() : unsubscribe());
  return toggle(t("push.label"), isSubscribed(), { note: t("push.note"), onChange });
}

/** Tells the server the language now in use, and any new address that the browser has been given. */
export async function renewPush() {
  // A failure leaves the old subscription in place, and the next start tries again.
  if (isSubscribed()) await subscribe().catch(() => null);
}

export async function unsubscribe() {
  const { push, player } = stored();
  if (!push) return;
  const registration = await navigator.serviceWorker.ready;
  const subscription = await registration.pushManager.getSubscription();
  await subscription?.unsubscribe();
  store({ push: null });
  // If this fails, the push service's next 410 drops the subscription all the same.
  await api("DELETE", `/me/push-subscriptions/${push.id}`, { as: player }).catch(() => null);
}

function isSubscribed() {
  const { push, player } = stored();
  return push !== null && push.player === player?.id && Notification.permission === "granted";
}

async function subscribe() {
  // Asked before anything is awaited, because Safari wants it within the tap.
  const isAllowed =
    Notification.permission === "granted" || (await Notification.requestPermission()) === "granted";
  if (!isAllowed) throw new ApiError({ status: 0, code: "push_denied" });
  const player = await owner();
  const { public_key } = await api("GET", "/push-key");
  const registration = await navigator.serviceWorker.ready;
  const subscription = await registration.pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: fromBase64Url(public_key) })
    .catch(() => Promise.reject(new ApiError({ status: 0, code: "push_failed" })));
  const body = { ...subscription.toJSON(), language: language() };
  const { id } = await api("POST", "/me/push-subscriptions", { as: player, body });
  store({ push: { id, player: player.id } });
}
