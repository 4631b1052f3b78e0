import type { OpenTable } from "../../state/table/open-table";
import { Button, LinkButton } from "../../ui/controls";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

export function Rematch({ open }: { open: OpenTable }) {
  const { rematch_id: made, seats } = open.table.value;
  const seated = open.phone.seated.value;
  const asker = (seated.find(({ seat }) => !seats[seat].left) ?? seated.at(0))?.player ?? open.host.value;
  // A rematch that was closed leads on to a new one from its own page.
  if (made) {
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

export function pathTo({ onScreen }: OpenTable, tableId: string): string {
  return `/${onScreen ? "tv" : "table"}/${tableId}`;
}
