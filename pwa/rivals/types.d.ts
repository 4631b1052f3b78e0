import type { Avatar, GameId } from "../types.js";

export interface Profile {
  id: string;
  name: string;
  avatar: Avatar | null;
}

export interface Tally {
  played: number;
  ahead: number;
  behind: number;
}

export interface Rival extends Profile, Tally {
  games: (Tally & { game: GameId })[];
  blocked: boolean;
}

/** Somebody who can be challenged: a rival, or a fellow member of a room, who has no record yet. */
export type Opponent = Profile & Partial<Tally>;

export type Outcome = "ahead" | "behind" | "level";

export interface Meeting {
  id: string;
  game: GameId;
  ended_at: string;
  outcome: Outcome;
  score: number;
  rival_score: number;
}

export interface Rivalry extends Rival {
  run: { outcome: Outcome; length: number };
  tables: Meeting[];
  next: string | null;
}

export interface Figures {
  game: GameId;
  practice: boolean;
  played: number;
  won: number;
  best_ms: number | null;
}

export interface Invitation {
  id: string;
  table_id: string;
  game: GameId;
  from: Profile;
  to: Profile;
  declined: boolean;
}

export interface Program extends Profile {
  games: GameId[];
  online: boolean;
}
