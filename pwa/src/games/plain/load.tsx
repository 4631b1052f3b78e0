// A game that the app was not built with. What its package does not bring is made of the server's words.

import { address } from "../../api/address";
import type { GameWords } from "../../api/schema";
import { addWords, type Language } from "../../ui/words";
import type { Game } from "../contract";
import { mount } from "./Board";
import { Rules } from "./Rules";
import { served } from "./served";
import { describe, prompt, speak } from "./words";

export function plainGame(id: string): Game {
  return { mount, describe, prompt, speak, howTo: () => <Rules id={id} /> };
}

export async function loadInstalled(id: string, assets: string[]): Promise<Game> {
  const file = (name: string) => (assets.includes(name) ? address(`/games/${id}/${name}`) : null);
  const [own] = await Promise.all([
    loadScript(file("board.js")),
    loadStyle(file("board.css")),
    addWords((language) => loadWords(id, language)),
  ]);
  return { ...plainGame(id), ...own, ...(own.mount && { mount: onceSetUp(own.mount) }) };
}

/** A board that fails to load leaves the plain one, so the game can still be played. */
async function loadScript(url: string | null): Promise<Partial<Game>> {
  const module = url && (await import(/* @vite-ignore */ url).catch(console.error));
  return module?.default ?? {};
}

async function loadStyle(href: string | null) {
  if (!href) return;
  await new Promise((resolve) => {
    const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

async function loadWords(id: string, language: Language) {
  const { words = {} }: Partial<GameWords> = JSON.parse((await served(id, "words", language)) ?? "{}");
  return { default: Object.fromEntries(Object.entries(words).map(([key, text]) => [`${id}.${key}`, text])) };
}

/** A table without words has no position yet, or could not be covered on a shared phone. */
function onceSetUp(mountOwn: Game["mount"]): Game["mount"] {
  return (root, ctx) => {
    const board = mountOwn(root, ctx);
    return {
      update: (table, events) => (table.words ? board.update(table, events) : undefined),
      showHint: (hint) => board.showHint?.(hint),
      destroy: () => board.destroy?.(),
    };
  };
}
