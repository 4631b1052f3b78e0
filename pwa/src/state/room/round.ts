// What can be read off a room's round.

import type { Member, Room, Round, RoundTable, Series } from "../../api/schema";

/** The open series' latest round, without the tables that everybody has left. */
export function roundOf({ series }: Room): Round | null {
  const round = series?.status === "open" ? series.round : null;
  return round && { ...round, tables: round.tables.filter(({ players }) => players.length > 0) };
}

/** It differs from round to round, and from series to series. */
export function roundKey(room: Room): string {
  return `${room.series?.id} ${roundOf(room)?.number}`;
}

/** Whether a tournament or a league is on, whose rounds the server deals. */
export function isPlanned({ series }: Room): boolean {
  return series?.status === "open" && series.games !== null;
}

/** A tournament or a league has a round to go, and too few who are playing to deal it. */
export function waitsForPlayers(room: Room): boolean {
  const round = roundOf(room);
  if (!isPlanned(room)) return false;
  return !round || (round.status === "finished" && round.number < (room.series?.games?.length ?? 0));
}

/** Those with a board to show. */
export function tablesWithGames({ tables }: Round): RoundTable[] {
  return tables.filter(({ bye }) => !bye);
}

export function lobbiesOf({ tables }: Round): RoundTable[] {
  return tables.filter(({ status }) => status === "lobby");
}

/** Those who want to play, and came too late for the deal. A program may be left out for not knowing the game. */
export function notDealtIn({ members }: Room, { tables }: Round): Member[] {
  const seated = tables.flatMap(({ players, status }) => (status === "abandoned" ? [] : players));
  return members.filter(({ id, playing, program }) => playing && !program && !seated.includes(id));
}

/** What starting now would do to a table with too few players: null if there is none, "waits" if nobody could play. */
export function fateOfShortTable(room: Room, round: Round, minPlayers: number) {
  const sizes = lobbiesOf(round).map(({ players }) => players.length);
  if (sizes.every((size) => size >= minPlayers)) return null;
  if (round.status === "lobby" && sizes.every((size) => size < minPlayers)) return "waits";
  return isPlanned(room) ? "bye" : "givenUp";
}

/** The games with the most votes. */
export function mostVoted({ members }: Room): string[] {
  const votes = members.flatMap(({ vote }) => vote ?? []);
  const countOf = (game: string) => votes.filter((vote) => vote === game).length;
  const most = Math.max(...votes.map(countOf));
  return [...new Set(votes)].filter((game) => countOf(game) === most).sort();
}

/** Whether it has ended, and no game is left that could change its standings. */
export function isSettled({ status, round }: Series): boolean {
  return status === "finished" && round?.status !== "playing";
}
