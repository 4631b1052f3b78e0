// For tests: a room of Ala, Bo, Cy and Di, whose ids are their names in small letters.

import type { Member, Room, Round, RoundTable, Series, Standing } from "../../api/schema";

export function member(id: string, more: Partial<Member> = {}): Member {
  const usual = { here: true, playing: true, host: false, program: false, vote: null, spare: null };
  return { id, name: id, ...usual, ...more } as Member;
}

export function table(id: string, status: RoundTable["status"], players: string, bye = false): RoundTable {
  const usual = { places: null, points: null, spares: {}, handicaps_ms: null };
  return { id, status, players: players.split(" ").filter(Boolean), bye, ...usual };
}

export function standing(player: string, points: number, played = 1): Standing {
  return { player, name: player, points, played } as Standing;
}

export function series(tables: RoundTable[], more: Partial<Series> = {}, number = 1): Series {
  const statuses = tables.map(({ status }) => status);
  const status = (["playing", "lobby"] as const).find((each) => statuses.includes(each)) ?? "finished";
  const terms = { only_here: true, table_size: null };
  const round: Round | null = tables.length > 0 ? { number, game: "kraby", status, tables, ...terms } : null;
  return {
    id: "series",
    status: "open",
    pace: "live",
    games: null,
    standings: [],
    arrivals: [],
    withdrawn: [],
    round,
    ...more,
  } as Series;
}

export function room(now: Series | null, more: Partial<Room> = {}): Room {
  const members = ["ala", "bo", "cy", "di"].map((id) => member(id));
  return { id: "room", members, you_screen: false, you_may: [] as string[], series: now, ...more } as Room;
}

export const TOURNAMENT = { games: ["kraby", "kraby"] };
