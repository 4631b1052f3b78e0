// The server's games. They are kept on the device, so that no page waits for them and Home has them offline.

import { dequal } from "dequal/lite";
import { apiUrl } from "../api/client";
import type { Games } from "../api/schema";
import { wantedLanguage } from "./language";
import { steady } from "./steady";
import { latest, store, stored } from "./storage";

const LONGEST_WAIT_MS = 4000;

export const serverGames = steady(() => stored.value.games ?? []);

const asking = new Map<string, Promise<void>>();

export function refreshGames(): Promise<void> {
  const language = wantedLanguage.peek();
  const answer = asking.get(language) ?? readGames().finally(() => asking.delete(language));
  asking.set(language, answer);
  return answer;
}

async function readGames() {
  const text = await readAboutGames("");
  const { games }: Partial<Games> = JSON.parse(text ?? "{}");
  if (games && !dequal(games, latest().games)) store({ games });
}

/** Null if no answer comes. It is asked for only once, since the app can do without. */
export function readAboutGames(path: string, language = wantedLanguage.peek()): Promise<string | null> {
  const url = apiUrl(`/games${path}?language=${language}`);
  return fetch(url, { cache: "no-store", signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}
