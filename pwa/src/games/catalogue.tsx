// The games: each folder here with an about/, and then those that are installed on the server. A game's own code,
// style and words are fetched only when it is opened.

import { computed } from "@preact/signals";
import type { Game as Listed, NewOptions } from "../api/schema.d";
import { refreshGames, serverGames } from "../state/installed";
import { addWords, type Messages, t } from "../ui/words";
import type { Ability, About, Game } from "./contract";
import { installedCover } from "./covers";

const ABOUTS = import.meta.glob<About>("./*/about/index.ts", { import: "default", eager: true });
const COVERS = import.meta.glob<string>("./*/cover.svg", {
  import: "default",
  eager: true,
  query: "?url",
});
const CODE = import.meta.glob<Game>("./*/index.ts", { import: "default" });
const WORDS = import.meta.glob<{ default: Messages }>("./*/locales/*.ts");

const BUILT_IN = Object.entries(ABOUTS).map(([path, about]) => withId(path.split("/")[1], about));

export const BOT_LEVELS = ["easy", "medium", "hard"] as const;

const games = computed(() => [
  ...BUILT_IN,
  ...serverGames.value.filter(({ id }) => !isBuiltIn(id)).map(asListed),
]);
const loading = new Map<string, Promise<Game>>();

/** Whatever calls this or `aboutGame` while it draws is drawn again when the server's games change. */
export function allGames() {
  return games.value;
}

export function isBuiltIn(id: string) {
  return BUILT_IN.some((game) => game.id === id);
}

export function isKnownGame(id: string) {
  return allGames().some((game) => game.id === id);
}

/** Of a game that has been uninstalled, or that the device has not heard of yet, it makes do with the id. */
export function aboutGame(id: string) {
  const known = allGames().find((game) => game.id === id);
  const name = id.replace(/[-_]/g, " ").replace(/^./, (initial) => initial.toUpperCase());
  return known ?? asListed({ id, name, min_players: 2, max_players: 8, can: [] });
}

export function can(id: string, ability: Ability) {
  return aboutGame(id).can.includes(ability);
}

export function taglineOf(id: string) {
  return isBuiltIn(id) ? t(`${id}.tagline`) : aboutGame(id).tagline;
}

export function loadGame(id: string): Promise<Game> {
  const game = loading.get(id) ?? (isBuiltIn(id) ? fetchBuiltIn(id) : fetchInstalled(id));
  loading.set(id, game);
  game.catch(() => loading.delete(id));
  return game;
}

async function fetchBuiltIn(id: string) {
  const [game] = await Promise.all([
    CODE[`./${id}/index.ts`](),
    addWords((language) => WORDS[`./${id}/locales/${language}.ts`]()),
  ]);
  return game;
}

async function fetchInstalled(id: string) {
  const [{ loadInstalled, plainGame }] = await Promise.all([import("./plain/load"), refreshGames()]);
  if (isKnownGame(id)) return loadInstalled(id, aboutGame(id).assets ?? []);
  loading.delete(id);
  return plainGame(id);
}

function asListed({ id, min_players, max_players, can, ...rest }: Listed) {
  const players = { minPlayers: min_players, maxPlayers: max_players, practiceBots: min_players - 1 };
  return withId(id, { ...rest, ...players, can: can as Ability[] });
}

function withId(id: string, about: About) {
  return { ...about, id, race: about.can.includes("race") };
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
  const src = COVERS[`./${game}/cover.svg`] ?? installedCover(aboutGame(game));
  return <img class="cover" src={src} alt="" width={300} height={200} />;
}
