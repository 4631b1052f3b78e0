// What can be read off a room's round.

import type { Member, Room, Round, RoundTable, Series } from "../../api/schema";

/** The latest round, without the tables that everybody has left. Once the series has ended, only while it is played. */
export function roundOf({ series }: Room): Round | null {
  const round = series?.status === "open" || series?.round?.status === "playing" ? series.round : null;
  return round && { ...round, tables: round.tables.filter(({ players }) => players.length > 0) };
}

/** It differs from round to round and from series to series, and changes when a series ends. */
export function roundKey({ series }: Room): string {
  return `${series?.id} ${series?.round?.number} ${series?.status}`;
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

export type Reason = "away" | "oneGame" | "sittingOut" | "withdrawn" | "otherGames" | "noSeat";

/** Why a member would not be dealt in now, if they would not. */
export function reasonOut({ series }: Room, { id, playing, one_game, here }: Member): Reason | null {
  if (series?.status === "open" && series.withdrawn.includes(id)) return "withdrawn";
  if (!playing) return one_game ? "oneGame" : "sittingOut";
  return here ? null : "away";
}

/** The members without a seat, and why. A program that is dealt none does not know the game. */
export function leftOut(room: Room, { tables }: Round): { member: Member; reason: Reason }[] {
  const seated = tables.flatMap(({ players, status }) => (status === "abandoned" ? [] : players));
  return room.members
    .filter(({ id }) => !seated.includes(id))
    .map((member) => ({
      member,
      reason: reasonOut(room, member) ?? (member.program ? "otherGames" : "noSeat"),
    }));
}

/** The player who has each seat: its member, or that member's spare. */
export function holdersOf({ players, spares }: RoundTable): string[] {
  return players.map((id) => spares[id] ?? id);
}

/** The league that is running, in front or beside an evening. */
export function leagueOf({ series, league }: Room) {
  return (
    [series, league].find((each) => each?.status === "open" && each.games && each.pace !== "live") ?? null
  );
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
