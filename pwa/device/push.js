// Web Push for tables played by turns.

/** @import { Player } from "../types.js" */
import { fromBase64Url, toHex } from "../lib/bytes.js";
import { language, t } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { ApiError, api } from "../net/api.js";
import { owner } from "../net/players.js";
import { toggle } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { isInstalled, isIos } from "./install.js";
import { registerWorker } from "./updates.js";

/** The switch for notifications, or the reason why this device cannot have them. */
export function pushControl() {
  if (!isSecureContext) return note(t("push.needsHttps"));
  if (isIos() && !isInstalled()) return note(t("push.needsInstall"));
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker))
    return note(t("push.unsupported"));
  const onChange = (/** @type {boolean} */ on) => (on ? subscribe() : unsubscribe());
  return toggle(t("push.label"), isSubscribed(), { note: t("push.note"), onChange });
}

/** Tells the server the language now in use, and any new address that the browser has been given. */
export async function renewPush() {
  // After a failure the switch still shows the truth, and while it is on the next start tries again.
  if (isSubscribed()) await subscribe().catch(() => null);
}

/** @param {Player | null} [player] whose subscription it is */
export async function unsubscribe(player = stored().player) {
  const { push } = stored();
  if (!push) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  store({ push: null });
  // If this fails, the push service's next 410 drops the subscription all the same.
  if (player) await api("DELETE", `/me/push-subscriptions/${push.id}`, { as: player }).catch(() => null);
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
  const applicationServerKey = fromBase64Url(public_key);
  if (!(await registerWorker())) throw new ApiError({ status: 0, code: "push_failed" });
  const { pushManager } = await navigator.serviceWorker.ready;
  await dropIfForAnotherKey(await pushManager.getSubscription(), applicationServerKey);
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => Promise.reject(new ApiError({ status: 0, code: "push_failed" })));
  const body = { ...subscription.toJSON(), language: language() };
  const { id } = await api("POST", "/me/push-subscriptions", { as: player, body });
  store({ push: { id, player: player.id } });
}

/**
 * A subscription takes pushes under one key only, and the browser makes no second one beside it.
 *
 * @param {PushSubscription | null} subscription
 * @param {Uint8Array} serverKey
 */
async function dropIfForAnotherKey(subscription, serverKey) {
  const key = subscription?.options.applicationServerKey;
  if (!key || toHex(new Uint8Array(key)) === toHex(serverKey)) return;
  await (stored().push ? unsubscribe() : subscription.unsubscribe());
}
