// Rooms, as the API answers.

import type { Avatar, BotLevel, GameId, Pace } from "../types.js";

export interface Person {
  name: string;
  avatar: Avatar | null;
  bot: BotLevel | null;
  bot_number: number | null;
  deleted?: boolean;
}

export interface Member extends Person {
  id: string;
  guest: boolean;
  program: boolean;
  host: boolean;
  playing: boolean;
  vote: GameId | null;
}

export interface Standing extends Person {
  player: string;
  place: number;
  points: number;
  played: number;
  won: number;
}

export interface RoundTable {
  id: string;
  players: string[];
  status: "lobby" | "playing" | "finished" | "abandoned";
  places: number[] | null;
  points: number[] | null;
}

export interface Round {
  number: number;
  game: GameId;
  status: "lobby" | "playing" | "finished";
  tables: RoundTable[];
}

export interface Series {
  id: string;
  name: string | null;
  games: GameId[] | null;
  pace: Pace;
  status: "open" | "finished";
  started_at: string;
  round: Round | null;
  standings: Standing[];
}

export interface Room {
  id: string;
  code: string | null;
  join_url: string;
  local_only: boolean;
  name: string | null;
  open: boolean;
  voting: boolean;
  you_host: boolean;
  you_screen: boolean;
  screens: string[];
  host_away: boolean;
  members: Member[];
  removed: Member[];
  series: Series | null;
}

export interface Rating {
  game: GameId;
  player: string;
  rating: number;
  provisional: boolean;
  played: number;
  history: { at: string; rating: number }[];
}

/** One of the things that a room's page shows. It is updated whenever the room changes. */
export interface RoomStage {
  update(): void;
}
