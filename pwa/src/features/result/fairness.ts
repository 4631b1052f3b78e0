import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Record } from "../../api/schema";
import type { TableNotes } from "../../state/storage";

export interface Fairness {
  seedMatches: boolean;
  /** "none" if the server took no nonce from this device before the start. That is no fault of the server's. */
  nonce: "held" | "missing" | "none";
}

type Seen = Pick<TableNotes, "nonces" | "offered"> & { commitment: string };

/** Holds a record against what this device saw and sent before the game began. */
export function checkRecord(record: Pick<Record, "seed" | "nonces">, seen: Seen): Fairness {
  const seedMatches = bytesToHex(sha256(hexToBytes(record.seed))) === seen.commitment;
  const isHeld = (nonce: string) => record.nonces.includes(nonce);
  if (!Object.values(seen.nonces).every(isHeld)) return { seedMatches, nonce: "missing" };
  const hadPart = Object.values({ ...seen.offered, ...seen.nonces }).some(isHeld);
  return { seedMatches, nonce: hadPart ? "held" : "none" };
}
