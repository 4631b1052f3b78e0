// Buttons and form fields. Each waits for its action, ignores taps meanwhile, and shows why it failed.

/** @import { Attributes, Child } from "../types.js" */
/** @import { IconName } from "./icons.js" */
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";
import { complain, explain } from "./toast.js";

/**
 * @typedef {object} Look
 * @property {string} [kind] classes beside "button"
 * @property {IconName} [icon]
 * @property {boolean} [disabled]
 * @property {string} [spoken] a fuller label for screen readers
 */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look]
 */
export function button(label, action, look = {}) {
  const attributes = { class: ["button", look.kind], disabled: look.disabled, "aria-label": look.spoken };
  return pressable(label, action, attributes, [look.icon && icon(look.icon), label]);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  return pressable(label, action, { class: "icon-button", "aria-label": label, title: label }, icon(name));
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Look & { newTab?: boolean }} [look]
 */
export function linkButton(label, href, look = {}) {
  const attributes = {
    class: ["button", look.kind],
    href,
    "data-key": label,
    target: look.newTab ? "_blank" : null,
  };
  return h("a", attributes, look.icon && icon(look.icon), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function iconLink(name, label, href) {
  return h("a", { class: "icon-button", href, "aria-label": label, title: label }, icon(name));
}

/** @param {string} label */
export function submit(label, kind = "primary") {
  return h("button", { class: ["button", kind], type: "submit" }, label);
}

/**
 * @param {(values: Record<string, string>) => unknown} action given the fields' trimmed values by name
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function form(action, attributes, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const element = h("form", attributes, children, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    whileBusy(element, () => action(Object.fromEntries(values))).catch((error) => {
      problem.textContent = explain(error);
    });
  });
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", null, label), control);
}

/**
 * @param {string} label
 * @param {string} [value]
 */
export function codeField(label, value) {
  const typing = { autocapitalize: "characters", autocomplete: "off", spellcheck: "false" };
  return field(label, h("input", { class: "code", name: "code", value, required: true, ...typing }));
}

/**
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} chosen
 * @param {Attributes} attributes
 * @param {(value: string) => void} [onChoice]
 */
export function select(options, chosen, attributes, onChoice) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", attributes, items);
  element.addEventListener("change", () => onChoice?.(element.value));
  return element;
}

/**
 * A switch. It flips back if `onChange` fails.
 *
 * @param {string} label
 * @param {boolean} checked
 * @param {{ name?: string, note?: string, onChange?: (on: boolean) => unknown }} options
 */
export function toggle(label, checked, { name, note, onChange }) {
  const input = h("input", { type: "checkbox", name, checked });
  input.addEventListener("change", async () => {
    try {
      await onChange?.(input.checked);
    } catch (error) {
      input.checked = !input.checked;
      complain(error);
    }
  });
  const words = h("span", null, label, note && h("small", { class: "muted" }, note));
  return h("label", { class: "toggle" }, words, input);
}

/**
 * @param {string} key
 * @param {() => unknown} action
 * @param {Attributes} attributes
 * @param {Child} content
 */
function pressable(key, action, attributes, content) {
  const element = h("button", { type: "button", "data-key": key, ...attributes }, content);
  element.addEventListener("click", () => whileBusy(element, action).catch(complain));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    element.removeAttribute("aria-busy");
  }
}
