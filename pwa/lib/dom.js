// Builds elements. Strings only ever become text nodes, so a player's name cannot become markup.

/** @import { Attributes, Child } from "../types.js" */
import { address } from "./navigation.js";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * An HTML element. Among the attributes, `onclick` and its like are listeners, `class` may be a list
 * whose falsy entries are dropped, and `style` is an object of CSS properties such as `{ "--row": 3 }`.
 * Null and undefined leave an attribute out. So does false, except on `aria-*`, where it has a meaning.
 * An `href` or `src` that begins with "/" is a path from the app's root.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes ?? {});
  fill(element, children);
  return element;
}

/**
 * An SVG element, with attributes as for `h`.
 *
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  setAttributes(element, attributes ?? {});
  fill(element, children);
  return element;
}

/**
 * Replaces an element's children. Lists are flattened; null, undefined and false are skipped.
 *
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
}

/**
 * Like `fill`, but the focus stays on the control with the same `data-key`, so that a redraw does not
 * throw a keyboard or screen reader back to the top of the page.
 *
 * @param {Element} element
 * @param {...Child} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const key = focused && element.contains(focused) ? focused.getAttribute("data-key") : null;
  fill(element, children);
  if (key === null) return;
  const twin = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement || twin instanceof SVGElement) twin.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else if (name === "style") {
      // The Content-Security-Policy forbids the style attribute, but not the CSSOM.
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (name === "href" || name === "src") {
      element.setAttribute(name, address(String(value)));
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}
