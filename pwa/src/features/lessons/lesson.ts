// A game's lesson.json, which scripts/lessons makes by the real rules. The server makes an installed game's.

import { ApiError } from "../../api/client";
import type { Move, Table, Event as TableEvent } from "../../api/schema.d";
import { can, isBuiltIn } from "../../games/catalogue";
import { sameMove } from "../../games/moves";
import { served } from "../../games/plain/served";

/** The part of a table that the rules decide, and the events that have just led to it. */
export interface Frame {
  table: Pick<Table, "status" | "to_act" | "legal_moves" | "state" | "result" | "words">;
  events: TableEvent[];
}

export interface Answer {
  move: Move;
  frames: Frame[];
}

/** Its messages are `<game>.lesson.<name>` and, unless it only leads on to the next, `.why`. */
export interface Step {
  name: string;
  start: Frame;
  answers: Answer[];
}

const LESSONS = import.meta.glob<Step[]>("../../games/*/lesson.json", { import: "default" });

const fileOf = (game: string) => `../../games/${game}/lesson.json`;

export function hasLesson(game: string) {
  return can(game, "lesson");
}

export async function loadSteps(game: string): Promise<Step[]> {
  if (isBuiltIn(game)) return LESSONS[fileOf(game)]();
  const lesson = await served(game, "lesson");
  if (lesson === null) throw new ApiError({ status: 503, code: "not_fetched" });
  return JSON.parse(lesson).steps;
}

/** The answer that a move is, if it is one. In a race it carries the time that the learner really took. */
export function answerTo(step: Step, made: Move): Answer | undefined {
  const reaction = made.reaction_ms;
  const untimed = (move: Move) => ({ ...move, reaction_ms: undefined });
  const answer = step.answers.find(({ move }) => sameMove(untimed(move), untimed(made)));
  if (!answer || reaction === undefined) return answer;
  return JSON.parse(JSON.stringify(answer), (key, value) => (key === "ms" ? reaction : value));
}
