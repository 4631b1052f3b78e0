// Where the scanned code of a table leads. It shows the name field, and the table's own page loads while the name
// is typed. All that it imports delays that field, so a test counts the requests.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { followFeed } from "../../api/feed";
import { takeScannedId } from "../../api/scanned";
import type { Table } from "../../api/schema";
import { owner } from "../../state/me";
import { tableIdOf } from "../../state/seating";
import { go, replaceAddress } from "../../ui/navigation";
import { TableCard } from "./JoinCard";
import { WhoIsThere } from "./WhoIsThere";

interface Props {
  found: Table;
  /** Fetches the code of the table's page. */
  preload: () => Promise<unknown>;
}

export function JoinPage({ found, preload }: Props) {
  const [table, setTable] = useState(found);
  const toTable = () => go(`/table/${found.id}`, { replace: true });

  useEffect(() => {
    const over = new AbortController();
    const moveOn = () => over.signal.aborted || toTable();
    preload().catch(() => null);
    followFeed(`/tables/${found.id}/feed`, { as: owner.peek(), signal: over.signal }, (items) => {
      for (const item of items) {
        if (item.type !== "table") continue;
        if (item.table.status === "lobby") setTable(item.table);
        else moveOn();
      }
    }).catch(moveOn);
    return () => over.abort();
  }, [found]);

  return (
    <TableCard table={table} onJoined={() => preload().then(toTable)}>
      <WhoIsThere table={table} />
    </TableCard>
  );
}

/** Null for somebody who has no use for the name field, and has been sent on. */
export async function findTable(code: string, signal?: AbortSignal): Promise<Table | null> {
  const table_id = takeScannedId() ?? (await tableIdOf(code, signal));
  // A code is freed when its table is over, so a reload must not depend on it.
  replaceAddress(`/table/${table_id}`);
  const table = await api.get("/tables/{table_id}", {
    as: owner.peek(),
    params: { path: { table_id } },
    signal,
  });
  const { status, you, you_host, guests } = table;
  if (status === "lobby" && you === null && !you_host && guests.length === 0) return table;
  go(`/table/${table_id}`, { replace: true });
  return null;
}
