// Pictures from each folder's art.svg. An id such as "kraby-island" names the folder and the symbol.

import { svg } from "../../lib/dom.js";

/** @import { Attributes } from "../../types.js" */

/** @type {Set<string>} */
const requested = new Set();

/**
 * A decorative picture that fills its box.
 *
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function picture(id, attributes) {
  return svg("svg", { "aria-hidden": true, ...attributes }, use(id));
}

/**
 * A symbol to place inside a larger drawing.
 *
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function use(id, attributes) {
  loadArt(id.split("-")[0]);
  return svg("use", { href: `#${id}`, ...attributes });
}

/**
 * Puts a folder's symbols into the page, once. Referring to the file instead would blink at each redraw.
 *
 * @param {string} folder
 */
async function loadArt(folder) {
  if (requested.has(folder)) return;
  requested.add(folder);
  try {
    const response = await fetch(
      folder === "shared"
        ? new URL("./art.svg", import.meta.url)
        : new URL(`../${folder}/art.svg`, import.meta.url),
    );
    if (!response.ok) throw new Error(`The art of ${folder} answered ${response.status}`);
    const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    const symbols = [...sheet.documentElement.children];
    const style = { position: "absolute", width: 0, height: 0 };
    document.body.append(svg("svg", { style, "aria-hidden": true }, symbols));
  } catch {
    // The network is away. The next redraw asks again.
    requested.delete(folder);
  }
}
