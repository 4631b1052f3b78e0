// Keeps one whole release for offline use, and shows push notices. It never answers for the API.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server fills in these three, so any change to the app makes this script a new one.
const BUILD = "__BUILD__";
const FILES = ["__FILES__"];
const PAGES = ["__PAGES__"];

const ROOT = new URL(".", location.href);
// Another server under the same host keeps caches of its own.
const CACHE_PREFIX = `tableside${ROOT.pathname.slice(0, -1)}-`;
const CACHE = CACHE_PREFIX + BUILD;
const SHELL = "./";
const APP_PAGE = new RegExp(`^(${PAGES.join("|")})(/[^/.]+)?$`);
const KEPT = [
  SHELL,
  ...FILES.filter((path) => /\.(js|json|css|svg|webmanifest)$/.test(path) && path !== "sw.js"),
];

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const asked = url.pathname.slice(ROOT.pathname.length);
  const path = request.mode === "navigate" && APP_PAGE.test(asked) ? SHELL : asked;
  if (KEPT.includes(path)) event.respondWith(fromRelease(path, request));
});

worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT.map((path) => new Request(path, { cache: "no-cache" })));
}

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.slice(0, -BUILD.length) === CACHE_PREFIX && name !== CACHE,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function fromRelease(path, request) {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/**
 * Shows something even for an unreadable push: iOS withdraws a subscription that stays silent.
 *
 * @param {PushMessageData | null} data
 */
function showNotice(data) {
  const { title = "Tableside", body, url = "/", tag, lang } = readNotice(data);
  const options = { body, tag, lang, renotify: Boolean(tag), icon: "icons/icon-192.png", data: { url } };
  return worker.registration.showNotification(title, options);
}

/**
 * @param {PushMessageData | null} data
 * @returns {Partial<Record<"title" | "body" | "url" | "tag" | "lang", string>>}
 */
function readNotice(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {string} path from the app's root */
async function openPage(path) {
  const url = ROOT.href + path.slice(1);
  const windows = await worker.clients.matchAll({ type: "window" });
  const open = windows.find((client) => client.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
