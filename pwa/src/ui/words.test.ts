import { computed } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { addWords, LANGUAGES, type Messages, setLanguage, t } from "./words";

const FILES = import.meta.glob<Messages>("../../**/locales/*.{ts,js}", { eager: true, import: "default" });

function foldersIn(language: string): Messages[] {
  return Object.keys(FILES)
    .filter((path) => path.includes(`/locales/${language}.`))
    .map((path) => FILES[path]);
}

function placeholders(message: Messages[string]): string[] {
  return JSON.stringify(message).match(/\{\w+\}/g) ?? [];
}

describe.each(Object.keys(LANGUAGES))("%s", (language) => {
  const english: Messages = Object.assign({}, ...foldersIn("en"));
  const messages = foldersIn(language).flatMap((folder) => Object.entries(folder));

  test("has each English key, in one folder only", () => {
    expect(messages.length).toBeGreaterThan(100);
    expect(messages.map(([key]) => key).sort()).toEqual(Object.keys(english).sort());
  });

  test("uses only the params that it is given", () => {
    const strays = messages.filter(([key, message]) =>
      placeholders(message).some((name) => !placeholders(english[key]).includes(name)),
    );
    expect(strays).toEqual([]);
  });

  test("has every plural form", () => {
    const needed = language === "pl" ? ["one", "few", "many", "other"] : ["one", "other"];
    const plurals = messages.filter(([, message]) => typeof message === "object");
    expect(plurals).not.toEqual([]);
    expect(
      plurals.filter(([, forms]) => !needed.every((form) => Object.hasOwn(Object(forms), form))),
    ).toEqual([]);
  });
});

test("words follow the language, and English fills a translation's gaps", async () => {
  const own: Record<string, Messages> = {
    en: { "x.die": "Die", "x.cup": "Cup" },
    sv: { "x.die": "Tärning" },
  };
  await setLanguage("en");
  await addWords(async (code) => ({ default: own[code] }));
  const line = computed(() => ["action.close", "x.die", "x.cup"].map((key) => t(key)).join());
  expect(line.value).toBe("Close,Die,Cup");
  await setLanguage("sv");
  expect(line.value).toBe("Stäng,Tärning,Cup");
});
