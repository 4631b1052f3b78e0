import { ApiError } from "../../api/client";
import type { OpenTable } from "../../state/table/open-table";
import { serverTable } from "../../state/table/server-table";
import { Button, LinkButton } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

export function Rematch({ open }: { open: OpenTable }) {
  const { rematch_id: made, seats } = open.table.value;
  const seated = open.phone.seated.value;
  const asker = (seated.find(({ seat }) => !seats[seat].left) ?? seated.at(0))?.player ?? open.host.value;
  // A lobby that closes is removed after a while, and asking again then makes a new rematch.
  const { value: closed } = useLoad(
    async (signal) => made && (await hasClosed(made, signal)) && made,
    [made],
  );
  if (made && made !== closed) {
    return (
      <LinkButton kind="gold" icon="again" href={pathTo(open, made)}>
        {t("result.toRematch")}
      </LinkButton>
    );
  }
  return (
    asker && (
      <Button
        kind="gold"
        icon="again"
        onPress={async () => go(pathTo(open, (await open.source.rematch(asker)).id))}
      >
        {t("result.rematch")}
      </Button>
    )
  );
}

async function hasClosed(tableId: string, signal: AbortSignal) {
  try {
    const { status, state } = await serverTable(tableId, signal).view(null);
    return status === "abandoned" && !state;
  } catch (error) {
    return error instanceof ApiError && error.code === "unknown_table";
  }
}

export function pathTo({ onScreen }: OpenTable, tableId: string): string {
  return `/${onScreen ? "tv" : "table"}/${tableId}`;
}
