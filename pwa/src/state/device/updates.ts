// The service worker, and the next release once it has been fetched whole.

import { signal } from "@preact/signals";
import { address } from "../../api/address";
import { onRestored, pageVisible } from "../../api/link";
import { whenever } from "../../api/wait";

/** The next release's worker, while it waits to be told to take over. */
export const nextRelease = signal<ServiceWorker | null>(null);

export function takeNextRelease(): void {
  nextRelease.value?.postMessage("take-over");
}

/** The app is whole without a worker, which private windows and untrusted certificates refuse. */
export function registerWorker(): Promise<ServiceWorkerRegistration | null> {
  return navigator.serviceWorker.register(address("/sw.js")).catch(() => null);
}

export async function watchForUpdates(): Promise<void> {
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

  const noteWaiting = () => {
    if (registration.waiting && registration.active) nextRelease.value = registration.waiting;
  };
  const watchInstalling = () => registration.installing?.addEventListener("statechange", noteWaiting);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  noteWaiting();

  const check = () => registration.update().catch(() => null);
  onRestored(check);
  whenever(() => pageVisible.value, check);
}
