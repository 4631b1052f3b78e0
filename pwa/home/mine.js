// What the first page shows of this device's own players. A newcomer has none, and does not load it.

import { stored } from "../lib/storage.js";
import { challengeCards } from "../rivals/challenges.js";
import { rivalsAtHome } from "../rivals/home.js";
import { complain } from "../ui/toast.js";
import { myTables } from "./my-tables.js";

/**
 * Puts what waits above the games and the rest below them, and follows it until the page is left.
 *
 * @param {HTMLElement} games
 * @param {AbortSignal} signal
 */
export function showMine(games, signal) {
  const { player, screen } = stored();
  const challenges = player && challengeCards(player, signal);
  const rivals = player && rivalsAtHome(player, signal);
  const lists = [
    ...(player ? [myTables(player, "table", signal, challenges?.hear)] : []),
    ...(screen ? [myTables(screen, "tv", signal)] : []),
  ];
  if (challenges) games.before(challenges.element);
  games.before(...lists.map((list) => list.current));
  games.after(...lists.map((list) => list.past));
  if (rivals) games.after(rivals.element);
  rivals?.read().catch(complain);
  return Promise.all(lists.map((list) => list.following));
}
