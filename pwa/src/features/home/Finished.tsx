import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { MyTables, TableSummary } from "../../api/schema";
import { Day, TableLink } from "../../games/TableLink";
import { NOTHING, type Overview } from "../../state/overview";
import type { Identity } from "../../state/storage";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { WinChips } from "../rivals/figures";
import { Fold } from "./Fold";
import { NotInstalled } from "./NotInstalled";
import { type TablePage, unreadMark } from "./OpenTables";
import { outcomeOf, remarkOn, scoresOf } from "./table-words";
import { useRemembered } from "./use-remembered";

const STEP = 10;

export function Finished({
  page,
  player,
  overview,
}: {
  page: TablePage;
  player: Identity;
  overview: Overview;
}) {
  const [wanted, setWanted] = useState(STEP);
  const read = (signal: AbortSignal) => readFinished(player, wanted, signal);
  const {
    tables = [],
    hasMore,
    figures = [],
    notInstalled = [],
  } = useRemembered(`finished ${page}`, read, overview.revision, [wanted]) ?? {};
  const shown = tables.filter(({ id }, index) => index < wanted || overview.unread[id]);
  return (
    <>
      <NotInstalled page={page} tables={notInstalled} />
      <Fold
        title={t(page === "tv" ? "mine.finishedOnScreen" : "mine.finished")}
        rows={tables.length}
        partial={hasMore}
        mark={unreadMark(tables, overview)}
      >
        <WinChips figures={figures} />
        <Results page={page} tables={shown} overview={overview} />
        {tables.length > wanted && (
          <Button kind="quiet small" onPress={() => setWanted(wanted + 2 * STEP)}>
            {t("mine.more")}
          </Button>
        )}
      </Fold>
    </>
  );
}

export function OpenedRecords({ player, revision }: { player: Identity; revision: number }) {
  const imports = useRemembered(
    "imports",
    (signal) => api.get("/me/imports", { as: player, signal }),
    revision,
  );
  const tables = finishedAmong(imports?.tables ?? []);
  return (
    <Fold title={t("record.opened")} rows={tables.length}>
      <Results page="table" tables={tables} overview={NOTHING} />
    </Fold>
  );
}

function Results({
  page,
  tables,
  overview,
}: {
  page: TablePage;
  tables: TableSummary[];
  overview: Overview;
}) {
  return (
    <ul class="card-list">
      {tables.map((table) => (
        <TableLink
          key={table.id}
          table={table}
          page={page}
          label={outcomeOf(table)}
          tone={table.won && "gold"}
          lines={[
            scoresOf(table),
            remarkOn(table),
            table.ended_at && <Day key="day" of={table.ended_at} />,
            unreadMark([table], overview),
          ]}
        />
      ))}
    </ul>
  );
}

/** More than are `wanted`, if there are so many. */
async function readFinished(as: Identity, wanted: number, signal: AbortSignal) {
  const tables: TableSummary[] = [];
  let notInstalled: MyTables["not_installed"];
  let cursor: string | undefined;
  do {
    const page = await api.get("/me/tables", { as, signal, params: { query: { cursor } } });
    tables.push(...finishedAmong(page.tables));
    notInstalled = page.not_installed;
    cursor = page.next ?? undefined;
  } while (cursor && tables.length <= wanted);
  const figures = tables.length > 0 ? (await api.get("/me/figures", { as, signal })).figures : [];
  return { tables, hasMore: cursor !== undefined, figures, notInstalled };
}

function finishedAmong(tables: TableSummary[]) {
  return tables.filter(({ status }) => status === "finished");
}
