// Messages by key, in the language now in use. Whatever calls `t` while it draws is drawn again when that changes.
// Each part of the app has its own in a locales/ folder. languages/ joins them, but for those that a game adds.

import { computed, signal } from "@preact/signals";
import { wantedLanguage as wanted } from "../state/language";

export const LANGUAGES = { en: "English", pl: "Polski", es: "Español", sv: "Svenska" };

export type Language = keyof typeof LANGUAGES;
export type Messages = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
export type Params = Record<string, unknown>;
type Source = (code: Language) => Promise<{ default: Messages }>;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069/g;
// Every control that opens or closes a run in one direction, but for those round text already isolated.
const DIRECTION_CONTROLS = new RegExp(`(${ISOLATED.source})|[\u202a-\u202e\u2066-\u2069]`, "g");

const sources: Source[] = [(code) => import(`./languages/${code}.ts`)];
const loaded = signal<Partial<Record<Language, Messages>>>({});
const chosen = signal<Language>("en");

export const language = computed(() => chosen.value);

/** The first of the browser's languages that the app speaks. */
export function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return spoken.find((code): code is Language => code in LANGUAGES) ?? "en";
}

export async function setLanguage(code: Language): Promise<void> {
  wanted.value = code;
  // English stands in for what a translation lacks, and nothing waits for it.
  if (code !== "en") load(sources, "en").catch(() => null);
  await load(sources, code);
  if (wanted.peek() === code) chosen.value = code;
}

/** Adds a game's words, in this language and in any that is chosen later. */
export async function addWords(source: Source): Promise<void> {
  if (!sources.includes(source)) sources.push(source);
  await Promise.all([load([source], "en"), load([source], wanted.peek())]);
}

const later: Source = (code) => import(`./languages/later/${code}.ts`);

/** Adds the words that the name field after a scanned code does not wait for. */
export function addLaterWords(): Promise<void> {
  return addWords(later);
}

export function hasMessage(key: string): boolean {
  return find(key) !== undefined;
}

/** The message for a key, with `{name}` replaced from `params`. Plural forms are chosen by `params.count`. */
export function t(key: string, params: Params = {}): string {
  const message = find(key);
  if (message === undefined) {
    console.error(`No ${language.value} message for ${key}`);
    return key;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language.value).select(Number(params.count))] ?? message.other ?? key);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => isolate(String(params[name] ?? placeholder)));
}

/** Text that cannot turn the sentence round it, whichever way it is written. Most text needs nothing. */
export function isolate(text: string): string {
  const tamed = text.replace(DIRECTION_CONTROLS, "$1");
  return RIGHT_TO_LEFT.test(tamed.replace(ISOLATED, "")) ? `\u2068${tamed}\u2069` : tamed;
}

/** "Ala, Bo and Cy" in the language now in use. */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items.map(isolate));
}

function find(key: string): Messages[string] | undefined {
  return loaded.value[language.value]?.[key] ?? loaded.value.en?.[key];
}

async function load(from: Source[], code: Language): Promise<void> {
  const parts = await Promise.all(from.map((source) => source(code)));
  const messages = Object.assign({}, loaded.value[code], ...parts.map((part) => part.default));
  loaded.value = { ...loaded.value, [code]: messages };
}
