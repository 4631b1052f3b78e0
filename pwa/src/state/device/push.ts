// Web Push, for tables played by turns.

import { fromBase64Url } from "../../api/bytes";
import { ApiError, api, type Bearer } from "../../api/client";
import type { NewPushSubscription } from "../../api/schema.d";
import { type Identity, latest, store, stored } from "../storage";
import { registerWorker } from "./updates";

/** Switching off aborts it, or a renewal that is still on its way would switch push on again. */
let wanted = new AbortController();

export function hasPush(): boolean {
  return "PushManager" in window && "Notification" in window && Boolean(navigator.serviceWorker);
}

export function isSubscribed(): boolean {
  const { push, player } = stored.value;
  return push !== null && push.player === player?.id && Notification.permission === "granted";
}

/** Call it before anything is awaited, because Safari wants the question within the tap. */
export async function askToNotify(): Promise<void> {
  if (Notification.permission === "granted" || (await Notification.requestPermission()) === "granted") return;
  throw new ApiError({ status: 0, code: "push_denied" });
}

/** Doing it again tells the server of a new language, or a new address that the browser has been given. */
export async function subscribe(player: Identity, language: NewPushSubscription["language"]): Promise<void> {
  const { signal } = wanted;
  const failure = new ApiError({ status: 0, code: "push_failed" });
  const applicationServerKey = fromBase64Url((await api.get("/push-key", { signal })).public_key);
  if (!(await registerWorker())) throw failure;
  const { pushManager } = await navigator.serviceWorker.ready;
  await dropIfForAnotherKey(await pushManager.getSubscription(), applicationServerKey);
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => Promise.reject(failure));
  const body = { ...subscription.toJSON(), language } as NewPushSubscription;
  const { id } = await api.post("/me/push-subscriptions", { as: player, body, signal });
  store({ push: { id, player: player.id } });
}

/** @param player whose subscription it is */
export function unsubscribe(player: Bearer | null = latest().player): Promise<void> {
  wanted.abort();
  wanted = new AbortController();
  return drop(player);
}

async function drop(player: Bearer | null) {
  const { push } = latest();
  if (!push) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  store({ push: null });
  if (!player) return;
  const params = { path: { subscription_id: push.id } };
  // If this fails, the push service's next 410 drops the subscription all the same.
  await api.delete("/me/push-subscriptions/{subscription_id}", { as: player, params }).catch(() => null);
}

/** A subscription takes pushes under one key only, and the browser makes no second one beside it. */
async function dropIfForAnotherKey(subscription: PushSubscription | null, serverKey: Uint8Array) {
  const key = subscription?.options.applicationServerKey;
  if (!key || new Uint8Array(key).join() === serverKey.join()) return;
  await (latest().push ? drop(latest().player) : subscription.unsubscribe());
}
