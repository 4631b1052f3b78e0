import type { MyTables } from "../../api/schema";
import { TableLink } from "../../games/TableLink";
import { t } from "../../ui/words";
import { Fold } from "./Fold";
import type { TablePage } from "./OpenTables";

/** Open tables whose game has been taken off the server. The feed cannot tell of them. */
export function NotInstalled({ page, tables }: { page: TablePage; tables: MyTables["not_installed"] }) {
  return (
    <Fold title={t("mine.onHold")} rows={tables.length}>
      <ul class="card-list">
        {tables.map((table) => (
          <TableLink
            key={table.id}
            table={table}
            page={page}
            label={t("mine.notInstalled")}
            tone="alert"
            lines={[t("error.game_not_installed")]}
          />
        ))}
      </ul>
    </Fold>
  );
}
