import { owner } from "../../state/me";
import { createTable } from "../../state/seating";
import type { OpenTable } from "../../state/table/open-table";
import { Button } from "../../ui/controls";
import { DeadEnd } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

/** A table that was given up. Whoever came to its lobby to play can open another like it. */
export function Closed({ open }: { open: OpenTable }) {
  const { game, options, room_id } = open.table.value;
  const events = open.events.value;
  const byHost = events.some((event) => event.type === "table_abandoned" && event.reason === "closed");
  const wasLobby = !events.some(({ type }) => type === "game_started");
  const host = wasLobby && !room_id && !open.onScreen && owner.value;

  async function openAnother() {
    if (host) go(`/table/${(await createTable(host, game, options, { sit: true })).id}`, { replace: true });
  }
  return (
    <DeadEnd message={t(byHost ? "table.closed" : "table.abandoned")}>
      {host && (
        <Button kind="gold" icon="again" onPress={openAnother}>
          {t("table.another")}
        </Button>
      )}
    </DeadEnd>
  );
}
