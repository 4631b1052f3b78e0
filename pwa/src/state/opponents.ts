// The people whom a player knows, and may therefore challenge.

import { api } from "../api/client";
import type { Profile, Rival } from "../api/schema";
import { isBlocked, refreshBlocks } from "./blocks";
import { guests } from "./me";
import type { Identity } from "./storage";

/** A rival, or a fellow member of a room, who has no record yet. */
export type Opponent = Pick<Profile, "id" | "name" | "avatar"> &
  Partial<Pick<Rival, "played" | "ahead" | "behind" | "blocked" | "program_games">>;

/** So many pages of rivals, the last played first, and then the other members of my rooms. */
export async function acquaintances(as: Identity, signal?: AbortSignal, pages = 1) {
  const [first, { rooms }] = await Promise.all([
    api.get("/me/rivals", { as, signal }),
    api.get("/me/rooms", { as, signal }),
    refreshBlocks(signal),
  ]);
  let { rivals, next } = first;
  for (let page = 1; page < pages && next; page++) {
    const more = await api.get("/me/rivals", { as, signal, params: { query: { cursor: next } } });
    rivals = [...rivals, ...more.rivals];
    next = more.next;
  }
  const members = new Map(rooms.flatMap((room) => room.members).map((member) => [member.id, member]));
  for (const { id } of [as, ...guests.peek(), ...rivals]) members.delete(id);
  const fellows = [...members.values()]
    .filter(({ id, bot }) => !bot && !isBlocked(id))
    .map(({ id, name, avatar }) => ({ id, name, avatar }));
  const people: Opponent[] = [...rivals, ...fellows];
  return { people, hasMore: next !== null };
}

export async function opponents(as: Identity, game: string, signal?: AbortSignal): Promise<Opponent[]> {
  return (await acquaintances(as, signal)).people.filter((person) => mayChallenge(person, game));
}

/** My guests play on my own phone. Without a game, it is whether there is any. */
export function mayChallenge({ id, blocked, program_games: games }: Opponent, game?: string): boolean {
  if (blocked || guests.value.some((guest) => guest.id === id)) return false;
  return !games || (game ? games.includes(game) : games.length > 0);
}
