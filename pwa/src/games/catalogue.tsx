// The games that this app can draw: each folder here with an about/. A game's own code, style and words
// are fetched only when it is opened.

import type { NewOptions } from "../api/schema.d";
import { addWords, type Messages, t } from "../ui/words";
import type { About, Game } from "./contract";

const ABOUTS = import.meta.glob<About>("./*/about/index.ts", { import: "default", eager: true });
const COVERS = import.meta.glob<string>("./*/cover.svg", {
  import: "default",
  eager: true,
  query: "?url",
});
const CODE = import.meta.glob<Game>("./*/index.ts", { import: "default" });
const WORDS = import.meta.glob<{ default: Messages }>("./*/locales/*.ts");

export const GAMES = Object.entries(ABOUTS).map(([path, about]) => ({ id: path.split("/")[1], ...about }));

export const BOT_LEVELS = ["easy", "medium", "hard"] as const;

const loading = new Map<string, Promise<Game>>();

/** A server may have games that this app does not. */
export function isKnownGame(id: string) {
  return GAMES.some((game) => game.id === id);
}

export function aboutGame(id: string) {
  const about = GAMES.find((game) => game.id === id);
  if (!about) throw new Error(`This app has no game called ${id}`);
  return about;
}

export function loadGame(id: string): Promise<Game> {
  const game = loading.get(id) ?? fetchGame(id);
  loading.set(id, game);
  game.catch(() => loading.delete(id));
  return game;
}

async function fetchGame(id: string) {
  const [game] = await Promise.all([
    CODE[`./${id}/index.ts`](),
    addWords((language) => WORDS[`./${id}/locales/${language}.ts`]()),
  ]);
  return game;
}

/** The names of the variants that a table with these options plays. */
export function variantsOf(id: string, options: NewOptions) {
  const variants = Object.entries(aboutGame(id).variants ?? {});
  return variants.filter(([, variant]) => includes(options, variant.options)).map(([name]) => name);
}

/** A phrase for each of the game's own options. */
export function optionsInWords(id: string, options: NewOptions) {
  const own = aboutGame(id).optionsInWords?.(options, t);
  return own ?? variantsOf(id, options).map((name) => t(`${id}.variant.${name}`));
}

function includes(whole: unknown, part: unknown): boolean {
  if (typeof part !== "object" || part === null) return whole === part;
  return Object.entries(part).every(([key, value]) => includes(Object(whole)[key], value));
}

export function Cover({ game }: { game: string }) {
  return <img class="cover" src={COVERS[`./${game}/cover.svg`]} alt="" width={300} height={200} />;
}
