// What can be done in a room. Those that change it end only when the change is on screen.

import { ApiError, api, apiUrl, authorization } from "../../api/client";
import type {
  MemberChange,
  NewMember,
  NewOptions,
  NewRound,
  NewSeries,
  RoomChange,
  RoundTable,
} from "../../api/schema";
import { can } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { isPlanned } from "../../state/room/round";
import { takeSeat } from "../../state/seating";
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

/** Somebody on this device leaves, and anybody else is removed. */
export function removeMember(open: OpenRoom, id: string) {
  const as = ownPlayer(open, id) ?? open.viewer;
  return api.delete("/rooms/{room_id}/members/{member_id}", { ...aboutMember(open, id), as });
}

export function deal(open: OpenRoom, game: string, options = friendlyOptions(open, game)) {
  const body = { game: game as NewRound["game"], options };
  return open.settle(api.post("/rooms/{room_id}/rounds", { ...about(open), body }));
}

export function startRound(open: OpenRoom) {
  return open.settle(api.post("/rooms/{room_id}/start", about(open)));
}

export function beginSeries(open: OpenRoom, body: NewSeries) {
  return open.settle(api.post("/rooms/{room_id}/series", { ...about(open), body }));
}

export function endSeries(open: OpenRoom) {
  return open.settle(api.post("/rooms/{room_id}/end", about(open)));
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
export async function readStandingsCsv({ id, viewer }: OpenRoom, series: string): Promise<Blob> {
  const url = apiUrl(`/rooms/${id}/series/${series}/standings.csv`);
  const response = await fetch(url, { headers: authorization(viewer) });
  if (!response.ok) throw new ApiError(await response.json());
  return response.blob();
}

export function readTable({ signal, viewer }: OpenRoom, { id }: RoundTable, as = viewer) {
  return api.get("/tables/{table_id}", { as, params: aboutTable(id), signal });
}

export async function sitAt(open: OpenRoom, table: RoundTable, player: Identity) {
  return takeSeat(player, await readTable(open, table, player));
}

export function abandon({ viewer, signal }: OpenRoom, { id }: RoundTable) {
  return api.post("/tables/{table_id}/close", { as: viewer, params: aboutTable(id), signal });
}

export function ownPlayer({ mine }: OpenRoom, id: string): Identity | undefined {
  return mine.value.find((player) => player.id === id);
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
