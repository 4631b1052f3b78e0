// The frame and the parts that several pages share.

/** @import { Child } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconLink, linkButton } from "./controls.js";
import { icon } from "./icons.js";
import { keepClear } from "./toast.js";

/**
 * The bar at the top of a page. It also names the browser's tab.
 *
 * @param {string} title
 * @param {...Child} extras
 */
export function topBar(title, ...extras) {
  document.title = `${title} · Tableside`;
  const home = iconLink("home", t("action.home"), "/");
  return keepClear(h("header", { class: "top-bar felt" }, home, h("h1", null, title), extras));
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function card(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", null, title), content);
}

/** @param {string} text */
export function note(text) {
  return h("p", { class: "note" }, icon("info"), h("span", null, text));
}

/**
 * A page with nothing on it but bad news and a way on.
 *
 * @param {string} message
 * @param {...Child} actions
 */
export function deadEnd(message, ...actions) {
  const home = linkButton(t("action.toGames"), "/", { kind: "primary" });
  const content = card(t("page.sorry"), h("p", { role: "alert" }, message), actions, home);
  return [topBar("Tableside"), h("main", { class: "page narrow" }, content)];
}

/**
 * @param {string} path
 * @param {string} description
 */
export function qrCode(path, description) {
  const src = `/api/v1/qr?path=${encodeURIComponent(path)}`;
  return h("img", { class: "qr", src, alt: description, width: 200, height: 200 });
}

/** @param {string} code */
export function bigCode(code) {
  return h("p", { class: "big-code", translate: "no" }, code);
}
