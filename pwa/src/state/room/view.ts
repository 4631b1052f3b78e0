// What a room's page shows. It follows the room into its games and out of them.

import type { Room, RoundTable } from "../../api/schema";
import { holdersOf, roundKey, roundOf, tablesWithGames } from "./round";

/** The hall is the room between games, and the boards are all of a round's at once. */
export type Place = { stage: "join" | "hall" | "boards" } | { stage: "table"; id: string };

/** With the key of the round in which it was entered. */
export type View = Place & { round: string };

export interface Situation {
  room: Room;
  /** The ids of the members who play on this device. */
  mine: string[];
  onScreen: boolean;
  /** By a watch key, which gives only the boards. */
  byKey?: boolean;
  /** What the viewer has asked for. It holds while that round is played. */
  choice: View | null;
}

export function viewFor(situation: Situation, shown: View | null): View {
  return { round: roundKey(situation.room), ...placeFor(situation, shown) };
}

function placeFor({ room, mine, onScreen, byKey, choice }: Situation, shown: View | null): Place {
  if (!onScreen && mine.length === 0 && !room.you_screen) return { stage: "join" };
  const [round, key] = [roundOf(room), roundKey(room)];
  const isMine = (table: RoundTable) =>
    [...table.players, ...holdersOf(table)].some((id) => mine.includes(id));
  // A league is played when each player likes, so only a screen follows it.
  const live = round && (onScreen || room.series?.pace === "live") ? round.tables : [];
  const playing = live.filter(({ status }) => status === "playing");
  if (choice?.round === key && playing.length > 0) return choice;
  if (byKey) return { stage: playing.length > 0 ? "boards" : "hall" };
  const own = playing.find(isMine);
  if (own) return { stage: "table", id: own.id };

  // A result stays until it has been read. Only the players moving on cuts it short, and no deal of the server's.
  const movesByItself = Boolean(room.series?.games) && playing.length === 0;
  if (shown?.stage === "table" && (shown.round === key || movesByItself)) return shown;

  if (!round || playing.length === 0 || live.some(isMine)) return { stage: "hall" };
  if (onScreen && tablesWithGames(round).length > 1) return { stage: "boards" };
  return { stage: "table", id: playing[0].id };
}
