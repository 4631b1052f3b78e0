// Modal sheets, which rise from the bottom of a phone and float on larger screens.

/** @import { Child } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton } from "./controls.js";
import { addSheetEntry } from "./sheet-history.js";

/**
 * @param {string} title
 * @param {...Child} content
 */
export function openSheet(title, ...content) {
  const close = iconButton("close", t("action.close"), () => sheet.close());
  /** @type {HTMLDialogElement} */
  const sheet = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", null, title), close),
    h("div", { class: "sheet-body stack", tabindex: 0 }, content),
    h("div", { class: "toasts", role: "status" }),
  );
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet) sheet.close();
  });
  document.body.append(sheet);
  sheet.showModal();
  addSheetEntry();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Asks before a step that is hard to undo.
 *
 * @param {string} label names the step, as the sheet's title and on its button
 * @param {string} consequence
 * @param {() => Promise<unknown>} action
 */
export function confirmFirst(label, consequence, action) {
  async function proceed() {
    await action();
    sheet.close();
  }
  const choices = [
    button(t("action.cancel"), () => sheet.close()),
    button(label, proceed, { kind: "primary" }),
  ];
  const sheet = openSheet(label, h("p", null, consequence), h("div", { class: "buttons" }, choices));
}
