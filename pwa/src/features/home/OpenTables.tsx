import { secondsUntil } from "../../api/clock";
import type { Table } from "../../api/schema";
import { TableLink } from "../../games/TableLink";
import type { Overview } from "../../state/overview";
import { waitsForMe } from "../../state/turns";
import { Icon } from "../../ui/icons";
import { roughly } from "../../ui/time";
import { t } from "../../ui/words";
import { nameOf } from "../rivals/people";
import { Fold } from "./Fold";
import { companyAt, holidaysAt, standingAt } from "./table-words";

export type TablePage = "table" | "tv";

export function OpenTables({
  page,
  tables,
  overview,
}: {
  page: TablePage;
  tables: Table[];
  overview: Overview;
}) {
  return (
    <Fold
      title={t(page === "tv" ? "mine.onScreen" : "mine.title")}
      rows={tables.length}
      mark={unreadMark(tables, overview)}
    >
      <ul class="card-list">
        {tables.map((table) => (
          <OpenTableLink key={table.id} page={page} table={table} overview={overview} />
        ))}
      </ul>
    </Fold>
  );
}

export function OpenTableLink({
  page,
  table,
  overview,
}: {
  page: TablePage;
  table: Table;
  overview: Overview;
}) {
  const sent = overview.sent.filter(({ table_id }) => table_id === table.id);
  const nudge = overview.nudges.find(({ table_id }) => table_id === table.id);
  const timeLeft = table.deadline && t("table.timeLeft", { time: roughly(secondsUntil(table.deadline)) });
  return (
    <TableLink
      table={table}
      page={page}
      {...standingAt(table, sent)}
      waiting={waitsForMe(table)}
      lines={[
        [timeLeft, companyAt(table, sent) ?? t(page === "tv" ? "mine.empty" : "mine.alone")]
          .filter(Boolean)
          .join(" · "),
        ...holidaysAt(table),
        nudge && (
          <strong key="nudge" class="unread">
            <Icon name="bell" />
            {t("mine.nudged", { name: nameOf(nudge.from) })}
          </strong>
        ),
        unreadMark([table], overview),
      ]}
    />
  );
}

export function unreadMark(tables: { id: string }[], { unread }: Overview) {
  const count = tables.reduce((sum, { id }) => sum + (unread[id] ?? 0), 0);
  if (count === 0) return null;
  return (
    <strong class="unread">
      <Icon name="talk" />
      {t("talk.unread", { count })}
    </strong>
  );
}
