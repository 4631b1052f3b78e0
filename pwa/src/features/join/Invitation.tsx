import { Note } from "../../ui/layout";
import { t } from "../../ui/words";
import type { StageProps } from "../stage/stage";
import { TableCard } from "./JoinCard";
import { WhoIsThere } from "./WhoIsThere";

/** What somebody without a seat sees of a lobby. */
export function Invitation({ open }: StageProps) {
  return (
    <TableCard table={open.table.value}>
      {open.phone.hasSat.value && <Note>{t("invitation.unseated")}</Note>}
      <WhoIsThere table={open.table.value} />
    </TableCard>
  );
}
