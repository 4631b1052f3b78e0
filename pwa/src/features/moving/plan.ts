// Where a browser should move, and what it keeps when it gets there.

import type { Stored } from "../../state/storage";

// A parcel has to fit into one request.
const TABLES_CARRIED = 40;
const IP_ADDRESS = /^(\d+(\.\d+){3}|\[.*\]|localhost)$/;

export type Carried = Pick<Stored, "player" | "guests" | "screen"> & Partial<Stored>;

/** The server's addresses that will outlast `here`, the best first. No move gives up HTTPS. */
export function moreLasting(here: string, addresses: string[]): string[] {
  const all = addresses.map(canonical);
  const before = all.includes(here) ? all.slice(0, all.indexOf(here)) : all;
  return before.filter(
    (url) =>
      !IP_ADDRESS.test(new URL(url).hostname) && (url.startsWith("https:") || here.startsWith("http:")),
  );
}

/** As a browser writes it, with no slash at the end. */
export function canonical(url: string): string {
  return new URL(url).href.replace(/\/$/, "");
}

/** A push subscription belongs to its address, and so do the notes about moving. */
export function toCarry({ push, outbox, secrets, arrived, staysUntil, tables, ...rest }: Stored): Carried {
  return { ...rest, tables: Object.fromEntries(Object.entries(tables).slice(-TABLES_CARRIED)) };
}

/** What to store of it here. Null if one of its players could only come in by putting another out. */
export function unpack(here: Stored, carried: Carried): Partial<Stored> | null {
  const arrived = here.arrived ?? [];
  const roles = ["player", "screen"] as const;
  const coming = roles.flatMap((role) => carried[role]?.id ?? []);
  // Somebody who was brought before, and is no longer here, has been replaced on purpose.
  const clashes = roles.some((role) => {
    const [ours, theirs] = [here[role], carried[role]];
    return ours && theirs && ours.id !== theirs.id && !arrived.includes(theirs.id);
  });
  if (clashes) return null;
  return {
    ...(!here.player && carried.player && carried),
    screen: here.screen ?? carried.screen,
    tables: { ...carried.tables, ...here.tables },
    arrived: [...new Set([...arrived, ...coming])],
  };
}
