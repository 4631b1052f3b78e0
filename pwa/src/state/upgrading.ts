// Brings what earlier releases stored on a device up to date. Each step finds nothing to do a second time.

import { api } from "../api/client";
import { type Identity, latest, store } from "./storage";

/** Release 0.1.0 signed guests up as players of their own, so only their device knows whose they are. */
export function oldGuests(): Identity[] {
  return latest().guests.filter((guest) => !guest.adopted);
}

export async function adoptOldGuests(owner: Identity): Promise<void> {
  for (const { token } of oldGuests()) {
    await api.post("/me/guests", { as: owner, body: { token } }).catch((error) => {
      // The guest has been deleted, or has become somebody else's.
      if (error.code !== "invalid_request") throw error;
    });
  }
}

/** Release 0.2.0 kept a Look like any other move. Sent later, it would start a clock that nobody sees. */
export function dropOldLooks(): void {
  const kept = latest().outbox ?? [];
  const outbox = kept.filter(({ body }) => body.move.type !== "look");
  if (outbox.length < kept.length) store({ outbox });
}
