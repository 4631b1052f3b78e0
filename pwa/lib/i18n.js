// Messages by key, in the language now in use. Each part of the app has its own in a locales/ folder.
// The server joins them into /locales, but for those of the games, which are added as a game is opened.

/** @import { Language, Messages, Params } from "../types.js" */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", pl: "Polski", es: "Español", sv: "Svenska" };

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069/g;
// Every control that opens or closes a run in one direction, but for those round text already isolated.
const DIRECTION_CONTROLS = new RegExp(`(${ISOLATED.source})|[\u202a-\u202e\u2066-\u2069]`, "g");

/** @type {Language} */
let current = "en";
/** @type {Messages} */
let messages = {};
const folders = new Set(["/locales"]);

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
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => isolate(String(params[name] ?? placeholder)));
}

/**
 * Text that cannot turn the sentence round it, whichever way it is written. Most text needs nothing.
 *
 * @param {string} text
 */
export function isolate(text) {
  const tamed = text.replace(DIRECTION_CONTROLS, "$1");
  return RIGHT_TO_LEFT.test(tamed.replace(ISOLATED, "")) ? `\u2068${tamed}\u2069` : tamed;
}

/**
 * "Ala, Bo and Cy" in the language now in use.
 *
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(current).format(items.map(isolate));
}

/**
 * @param {string} folder
 * @param {Language} code
 * @returns {Promise<Messages>}
 */
async function read(folder, code) {
  const game = folder.split("/")[2];
  const module = await (game ? import(`../games/${game}/locales/${code}.js`) : import(`./words/${code}.js`));
  return module.default;
}
