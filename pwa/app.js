// Starts the app, and shows the page that the address names.

/** @import { Visit } from "./types.js" */
import "./src/ui/styles/index.css";
import "./app.css";
import { render, h as vnode } from "preact";
import { fill, h } from "./lib/dom.js";
import { browserLanguage, t, useLanguage } from "./lib/i18n.js";
import { address, currentPath, go, reopen } from "./lib/navigation.js";
import { stored } from "./lib/storage.js";
import { ApiError } from "./net/api.js";
import { link } from "./net/link.js";
import { followLooks } from "./src/ui/looks";
import { followHistory, visit } from "./src/ui/navigation";
import { Overlays } from "./src/ui/overlays";
import { guardTaps } from "./src/ui/tap-guard";
import { button } from "./ui/controls.js";
import { deadEnd } from "./ui/layout.js";
import { complain, explain, toast } from "./ui/toast.js";

/** @type {Record<string, () => Promise<{ show(visit: Visit): unknown }>>} By the path's first part. */
const PAGES = {
  "": () => import("./home/page.js"),
  rules: () => import("./home/rules-page.js"),
  lesson: () => import("./lessons/page.js"),
  join: () => import("./join/table.js"),
  table: () => import("./table/page.js"),
  tv: () => import("./table/page.js"),
  room: () => import("./join/room.js"),
  screen: () => import("./join/room.js"),
  handover: () => import("./table/handover-page.js"),
  rivals: () => import("./rivals/page.js"),
  rival: () => import("./rivals/rival-page.js"),
  settings: () => import("./settings/page.js"),
  transfer: () => import("./settings/transfer-page.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));

let leaving = new AbortController();

async function showPage() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, path, argument = ""] = currentPath().split("/");
  try {
    const page = await (PAGES[path] ?? PAGES[""])();
    signal.throwIfAborted();
    root.className = "";
    root.focus();
    scrollTo(0, 0);
    await page.show({ root, path, argument, signal });
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/** @param {unknown} error */
function showFailure(error) {
  leaving.abort();
  if (error instanceof ApiError && error.status === 401) {
    toast(explain(error));
    reopen();
    return;
  }
  if (!(error instanceof ApiError)) console.error(error);
  const retry = button(t("action.retry"), () => location.reload());
  root.className = "";
  fill(root, deadEnd(explain(error), retry));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  if (!anchor || anchor.target || anchor.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const home = address("/");
  if (!anchor.href.startsWith(home) || !(anchor.href.slice(home.length).split("/")[0] in PAGES)) return;
  event.preventDefault();
  go(anchor.href);
}

/** @param {Event} offer */
function keepInstallOffer(offer) {
  offer.preventDefault();
  import("./device/install.js").then((install) => install.keepOffer(offer));
}

/** @returns {Promise<unknown>} */
function firstPaint() {
  return new Promise((resolve) => {
    const watch = new MutationObserver(() => resolve(watch.disconnect()));
    watch.observe(root, { childList: true });
  });
}

async function start() {
  addEventListener("beforeinstallprompt", keepInstallOffer);
  await useLanguage(stored().settings.language ?? browserLanguage());
  link.addEventListener("lost", () => fill(connection, h("p", null, t("link.reconnecting"))));
  link.addEventListener("restored", () => fill(connection));
  followLooks();
  followHistory();
  guardTaps();
  render(vnode(Overlays, {}), document.body.appendChild(h("div")));
  document.addEventListener("click", followLink);
  visit.subscribe(showPage);
  await firstPaint();
  import("./device/background.js").then(({ catchUp }) => catchUp()).catch(complain);
}

// Without its messages the app can say nothing, so start.js does.
start().catch(() => dispatchEvent(new Event("notloaded")));
