// Messages by key, in the language now in use. Each folder with a locales/ directory brings its own.

/** @import { Language, Messages, Params } from "../types.js" */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", pl: "Polski", es: "Español", sv: "Svenska" };

/** @type {Language} */
let current = "en";
/** @type {Messages} */
let messages = {};
const folders = new Set(["/locales", "/home/locales", "/lobby/locales", "/table/locales", "/result/locales"]);

export function language() {
  return current;
}

/** The first of the browser's languages that the app speaks. */
export function browserLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return /** @type {Language} */ (spoken.find((code) => code in LANGUAGES) ?? "en");
}

/** @param {Language} code */
export async function useLanguage(code) {
  const loaded = await Promise.all([...folders].map((folder) => read(folder, code)));
  messages = Object.assign({}, ...loaded);
  current = code;
  document.documentElement.lang = code;
}

/** @param {string} folder such as "/games/kraby/locales" */
export async function addMessages(folder) {
  folders.add(folder);
  const added = await read(folder, current);
  Object.assign(messages, added);
}

/** @param {string} key */
export function hasMessage(key) {
  return key in messages;
}

/**
 * The message for a key, with `{name}` replaced from `params`. Plural forms are chosen by `params.count`.
 *
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`No ${current} message for ${key}`);
    return key;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(current).select(Number(params.count))] ?? message.other ?? key);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}

/**
 * "Ala, Bo and Cy" in the language now in use.
 *
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(current).format(items);
}

/**
 * @param {string} folder
 * @param {Language} code
 * @returns {Promise<Messages>}
 */
async function read(folder, code) {
  const module = await import(`${folder}/${code}.js`);
  return module.default;
}
