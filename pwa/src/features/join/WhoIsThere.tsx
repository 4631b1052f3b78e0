import type { Table } from "../../api/schema";
import { LinkButton } from "../../ui/controls";
import { Nameplate } from "../../ui/people";
import { t } from "../../ui/words";
import { OptionsInWords } from "../lobby/options";

export function WhoIsThere({ table }: { table: Table }) {
  return (
    <>
      <ul class="people" aria-label={t("lobby.players")}>
        {table.seats.map(({ seat }) => (
          <li key={seat}>
            <Nameplate people={table.seats} index={seat} />
          </li>
        ))}
      </ul>
      <OptionsInWords table={table} />
      <LinkButton href={`/tv/${table.id}`} kind="quiet small">
        {t("screen.watch")}
      </LinkButton>
    </>
  );
}
