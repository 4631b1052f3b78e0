// What can be done in a lobby. Those that change it end only when the change is on screen.

import { api } from "../../api/client";
import type { NewSeat, PlanChange, Table } from "../../api/schema";
import { takeSeat } from "../../state/seating";
import { type Identity, tableNotes } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";

/** Whoever on this device has that power. */
export function whoMay({ powers }: OpenTable, power: Table["you_may"][number]): Identity | null {
  return powers.value?.told.you_may.includes(power) ? powers.value.player : null;
}

export function addBot(open: OpenTable, bot: NewSeat["bot"]) {
  return open.settle(api.post("/tables/{table_id}/seats", { ...asHost(open), body: { bot } }));
}

export function changePlan(open: OpenTable, body: PlanChange) {
  return open.settle(api.patch("/tables/{table_id}/plan", { ...asHost(open), body }));
}

export function start(open: OpenTable) {
  return open.settle(api.post("/tables/{table_id}/start", asHost(open)));
}

export function closeLobby(open: OpenTable) {
  return api.post("/tables/{table_id}/close", asHost(open));
}

export function invite(open: OpenTable, player: string) {
  return api.post("/tables/{table_id}/invitations", { ...asHost(open), body: { player } });
}

export function withdraw(open: OpenTable, invitation_id: string, as: Identity) {
  const params = { path: { table_id: open.id, invitation_id } };
  return api.delete("/tables/{table_id}/invitations/{invitation_id}", { as, params });
}

/** With the version, the server refuses if the seats have been renumbered since they were seen. */
export function freeSeat(table_id: string, seat: number, version: number, as: Identity) {
  const params = { path: { table_id, seat }, query: { version } };
  return api.delete("/tables/{table_id}/seats/{seat}", { as, params });
}

export async function leaveLobby({ id, phone }: OpenTable): Promise<void> {
  for (const { player } of [...phone.seated.peek()].reverse()) await giveUpSeat(id, player);
}

/** Each leaving renumbers the seats, so a player looks for theirs afresh. */
export async function giveUpSeat(table_id: string, player: Identity): Promise<void> {
  const { you, version } = await api.get("/tables/{table_id}", {
    as: player,
    params: { path: { table_id } },
  });
  if (you !== null) await freeSeat(table_id, you, version, player);
}

/** A rematch seats people without a nonce of theirs. */
export async function sendMissingNonces({ id, phone, table }: OpenTable): Promise<void> {
  for (const { player } of phone.seated.peek()) {
    // The host may start first. The end screen then says that this phone had no part in the shuffle.
    if (!(player.id in tableNotes(id).nonces)) await takeSeat(player, table.peek()).catch(() => null);
  }
}

function asHost({ id, powers }: OpenTable) {
  return { as: powers.peek()?.player, params: { path: { table_id: id } } };
}
