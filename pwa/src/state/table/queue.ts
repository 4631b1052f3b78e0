// A move that is chosen ahead, at a table by turns. The server keeps it in secret, and plays or drops it by itself.

import { api } from "../../api/client";
import type { Move, QueuedMove } from "../../api/schema";
import { type Identity, noteTable } from "../storage";
import type { OpenTable } from "./open-table";
import { aboutTable } from "./server-table";

const PATH = "/tables/{table_id}/queued-move";

export async function readQueue(open: OpenTable, as: Identity): Promise<QueuedMove> {
  return noted(open, await api.get(PATH, sending(open, as)));
}

/** @param move null cancels the queued move, and forgets a dropped one */
export async function setQueue(open: OpenTable, as: Identity, move: Move | null): Promise<QueuedMove> {
  if (move) return noted(open, await api.post(PATH, { ...sending(open, as), body: { move } }));
  await api.delete(PATH, sending(open, as));
  return noted(open, { move: null });
}

function sending({ id, signal }: OpenTable, as: Identity) {
  return { as, params: aboutTable(id), signal };
}

/** On a shared phone, somebody else may still have one. */
function noted({ id, phone }: OpenTable, answer: QueuedMove) {
  if (answer.move || !phone.isShared.peek()) noteTable(id, { queued: answer.move !== null });
  return answer;
}
