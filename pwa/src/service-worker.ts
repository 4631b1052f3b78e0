// Keeps one whole release for offline use, and shows push notices. It never answers for the API.
// It imports nothing, because not every browser runs a module as a service worker.

/** Filled in by vite.config.ts. */
declare const RELEASE: { id: string; files: string[]; pages: string[] };

type Notice = Partial<Record<"title" | "body" | "url" | "tag" | "lang", string>>;

const worker = self as unknown as ServiceWorkerGlobalScope;
const { id, files, pages } = RELEASE;

const ROOT = new URL(".", location.href);
// Another server under the same host keeps caches of its own.
const CACHE_PREFIX = `tableside${ROOT.pathname.slice(0, -1)}-`;
const CACHE = CACHE_PREFIX + id;
const SHELL = "./";
const KEPT = [SHELL, ...files.filter((path) => /\.(js|json|css|svg|webmanifest)$/.test(path))];

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The pages of older releases send this too.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const asked = url.pathname.slice(ROOT.pathname.length);
  // Only the server's own answer says whether a page may be framed.
  const path = request.destination === "document" && pages.includes(asked.split("/")[0]) ? SHELL : asked;
  if (path.startsWith("engine/"))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  else if (KEPT.includes(path)) event.respondWith(fromRelease(path, request));
});

worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT);
}

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.slice(0, -id.length) === CACHE_PREFIX && name !== CACHE,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function fromRelease(path: string, request: Request) {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Shows something even for an unreadable push: iOS withdraws a subscription that stays silent. */
function showNotice(data: PushMessageData | null) {
  const { title = "Tableside", body, url = "/", tag, lang } = readNotice(data);
  const options = { body, tag, lang, renotify: Boolean(tag), icon: "icons/icon-192.png", data: { url } };
  return worker.registration.showNotification(title, options);
}

function readNotice(data: PushMessageData | null): Notice {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

async function openPage(path: string) {
  const url = ROOT.href + path.slice(1);
  const windows = await worker.clients.matchAll({ type: "window" });
  const open = windows.find((client) => client.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
