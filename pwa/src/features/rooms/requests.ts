// What can be done in a room. Those that change it end only when the change is on screen.

import { ApiError, api, apiUrl, authorization } from "../../api/client";
import type {
  MemberChange,
  NewBoxResult,
  NewMember,
  NewOptions,
  NewRound,
  NewRoundSeat,
  NewSeason,
  NewSeries,
  RoomChange,
  Round,
  RoundTable,
} from "../../api/schema";
import { aboutGame, can } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { isPlanned, leagueOf, lobbiesOf } from "../../state/room/round";
import type { Identity } from "../../state/storage";
import { aboutTable } from "../../state/table/server-table";

export function changeRoom(open: OpenRoom, body: RoomChange) {
  return open.settle(api.patch("/rooms/{room_id}", { ...about(open), body }));
}

export function addMember(open: OpenRoom, body: NewMember, as = open.viewer) {
  return open.settle(api.post("/rooms/{room_id}/members", { ...about(open), as, body }));
}

/** Somebody on this phone speaks for themself. */
export function changeMember(open: OpenRoom, id: string, body: MemberChange) {
  const as = ("host" in body ? null : ownPlayer(open, id)) ?? open.viewer;
  return open.settle(
    api.patch("/rooms/{room_id}/members/{member_id}", { ...aboutMember(open, id), as, body }),
  );
}

/** For one game, except in a league, whose one game may be weeks away. */
export function setPlaying(open: OpenRoom, id: string, playing: boolean) {
  const { series } = open.room.value;
  const isBrief = !playing && (!series || leagueOf(open.room.value) !== series);
  return changeMember(open, id, { playing, one_game: isBrief });
}

/** Somebody on this device leaves, and anybody else is removed. */
export function removeMember(open: OpenRoom, id: string) {
  const own = ownPlayer(open, id);
  const sending = { ...aboutMember(open, own?.id ?? id), as: own ?? open.viewer };
  return api.delete("/rooms/{room_id}/members/{member_id}", sending);
}

export function seatMember(open: OpenRoom, body: NewRoundSeat) {
  const as = (open.may("seat") ? null : ownPlayer(open, body.member)) ?? open.viewer;
  return open.settle(api.post("/rooms/{room_id}/seats", { ...about(open), as, body }));
}

/** A live round is for those who are here. */
export function deal(
  open: OpenRoom,
  game: string,
  options = friendlyOptions(open, game),
  tableSize = tableSizeFor(open, game),
) {
  const { series } = open.room.value;
  const only_here = series?.status !== "open" || series.pace === "live";
  const body = { game: game as NewRound["game"], options, only_here, table_size: tableSize };
  return open.settle(api.post("/rooms/{room_id}/rounds", { ...about(open), body }));
}

/** The same game, with the same options. */
export async function dealAgain(open: OpenRoom, round: Round, tableSize?: number | null) {
  return deal(open, round.game, (await readTable(open, lobbiesOf(round)[0])).options, tableSize);
}

/** A host's choice lasts for the evening. */
export function tableSizeFor({ round }: OpenRoom, game: string): number | null {
  const size = round.value?.table_size;
  return size ? Math.max(size, aboutGame(game).minPlayers) : null;
}

export function startRound(open: OpenRoom) {
  return open.settle(api.post("/rooms/{room_id}/start", about(open)));
}

export function beginSeries(open: OpenRoom, body: NewSeries) {
  return open.settle(api.post("/rooms/{room_id}/series", { ...about(open), body }));
}

export function endSeries(open: OpenRoom, series_id: string) {
  return open.settle(api.post("/rooms/{room_id}/end", { ...about(open), body: { series_id } }));
}

export function readBoxResults(open: OpenRoom) {
  return api.get("/rooms/{room_id}/results", about(open));
}

export function enterBoxResult(open: OpenRoom, body: NewBoxResult) {
  return api.post("/rooms/{room_id}/results", { ...about(open), body });
}

export function deleteBoxResult(open: OpenRoom, result_id: string) {
  const params = { path: { room_id: open.id, result_id } };
  return api.delete("/rooms/{room_id}/results/{result_id}", { ...about(open), params });
}

export function readSeasons(open: OpenRoom) {
  return api.get("/rooms/{room_id}/seasons", about(open));
}

export function beginSeason(open: OpenRoom, body: NewSeason) {
  return api.post("/rooms/{room_id}/seasons", { ...about(open), body });
}

export function renewWatchKey(open: OpenRoom) {
  return api.post("/rooms/{room_id}/watch-key", about(open));
}

export function readRatings(open: OpenRoom) {
  return api.get("/rooms/{room_id}/ratings", about(open));
}

export function readSeries(open: OpenRoom, cursor?: string) {
  const { params, ...sending } = about(open);
  return api.get("/rooms/{room_id}/series", { ...sending, params: { ...params, query: { cursor } } });
}

/** A link could not carry the token that a closed room asks for. */
export async function readFile({ id, viewer }: OpenRoom, path: string): Promise<Blob> {
  const url = apiUrl(`/rooms/${id}/${path}`);
  const response = await fetch(url, { headers: authorization(viewer) });
  if (!response.ok) throw new ApiError(await response.json());
  return response.blob();
}

export function readTable({ signal, viewer }: OpenRoom, { id }: RoundTable, as = viewer) {
  return api.get("/tables/{table_id}", { as, params: aboutTable(id), signal });
}

export function abandon({ viewer, signal }: OpenRoom, { id }: RoundTable) {
  return api.post("/tables/{table_id}/close", { as: viewer, params: aboutTable(id), signal });
}

/** The member, or their spare, if they play on this phone. */
export function ownPlayer(open: OpenRoom, id: string): Identity | undefined {
  return open.mine.value.find((player) => player.id === id || player.id === open.member(id)?.spare);
}

/** An evening is among friends. A tournament or a league has options of its own. */
function friendlyOptions(open: OpenRoom, game: string): NewOptions | undefined {
  const room = open.room.value;
  const isByTurns = room.series?.status === "open" && room.series.pace !== "live";
  return isPlanned(room) || isByTurns || !can(game, "takebacks") ? undefined : { takebacks: true };
}

function about({ id, viewer, signal }: OpenRoom) {
  return { as: viewer, params: { path: { room_id: id } }, signal };
}

function aboutMember({ id, signal }: OpenRoom, member_id: string) {
  return { params: { path: { room_id: id, member_id } }, signal };
}
