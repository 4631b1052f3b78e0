// What a player's feed tells: their open tables, and what others want of them.

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Batch, followFeed } from "../api/feed";
import type { Invitation, Item, Nudge, Table } from "../api/schema";
import { keepLastSeen, keepTable, lastSeen } from "./last-seen";
import { owner, refreshPlayers } from "./me";
import type { Identity } from "./storage";
import { byUrgency } from "./turns";

const TABLES_KEPT = 30;

export interface Overview {
  /** The open ones, in the order in which they were first heard of. */
  tables: Table[];
  /** To me and my guests. */
  invitations: Invitation[];
  /** From this phone, to lobbies that are still open. */
  sent: Invitation[];
  nudges: Nudge[];
  /** By table. */
  unread: Record<string, number>;
  /** Goes up when what is not on the feed must be read again, such as finished games. Zero until it answers. */
  revision: number;
}

export const NOTHING: Overview = {
  tables: [],
  invitations: [],
  sent: [],
  nudges: [],
  unread: {},
  revision: 0,
};

export function withItems(before: Overview, items: Item[], { first }: Pick<Batch, "first">): Overview {
  return items.reduce(withItem, first ? { ...NOTHING, revision: before.revision + 1 } : before);
}

export interface FollowedOverview {
  /** As last seen, until the feed answers. */
  now: ReadonlySignal<Overview>;
  /** Runs until `signal` aborts or the server refuses. */
  follow(signal: AbortSignal): Promise<never>;
}

export function overviewOf(player: Identity): FollowedOverview {
  const name = `overview ${player.id}`;
  const now = signal<Overview>({ ...NOTHING, ...lastSeen<Overview>(name), revision: 0 });

  function receive(items: Item[], batch: Batch) {
    if (!batch.first && items.some(({ type }) => type === "signed_in_by_owner"))
      refreshPlayers().catch(() => null);
    const before = now.peek();
    now.value = withItems(before, items, batch);
    const tables = [...now.peek().tables].sort(byUrgency).slice(0, TABLES_KEPT);
    if (player.id === owner.peek()?.id)
      tables.filter((table) => !before.tables.includes(table)).forEach(keepTable);
    keepLastSeen(name, {
      ...now.peek(),
      tables: tables.map((table) => ({ ...table, state: null, legal_moves: [] })),
    });
  }
  return { now, follow: (signal) => followFeed("/me/feed", { as: player, signal }, receive) };
}

function withItem(overview: Overview, item: Item): Overview {
  const { tables, invitations, revision } = overview;
  const without = (id: string) => ({
    ...overview,
    tables: tables.filter((table) => table.id !== id),
    revision: revision + 1,
  });
  switch (item.type) {
    case "table":
      if (item.table.status === "finished" || item.table.status === "abandoned")
        return without(item.table.id);
      return { ...overview, tables: replacing(tables, item.table) };
    case "removed":
      return without(item.table_id);
    case "room":
      return { ...overview, revision: revision + 1 };
    case "invitation":
      return { ...overview, invitations: replacing(invitations, item.invitation) };
    case "inbox": {
      const waiting = invitations.filter(({ id }) => item.invitations.includes(id));
      return { ...overview, invitations: waiting, unread: item.unread };
    }
    case "sent":
      return { ...overview, sent: item.invitations };
    case "nudges":
      return { ...overview, nudges: item.nudges };
    default:
      return overview;
  }
}

function replacing<T extends { id: string }>(list: T[], latest: T): T[] {
  if (!list.some(({ id }) => id === latest.id)) return [...list, latest];
  return list.map((each) => (each.id === latest.id ? latest : each));
}
