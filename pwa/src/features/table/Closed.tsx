import { ApiError } from "../../api/client";
import { owner } from "../../state/me";
import { createTable } from "../../state/seating";
import { type Identity, tableNotes } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { serverTable } from "../../state/table/server-table";
import { Button } from "../../ui/controls";
import { DeadEnd } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

/** A table that was given up. Whoever came to its lobby to play is led on to another. */
export function Closed({ open }: { open: OpenTable }) {
  const events = open.events.value;
  const byHost = events.some((event) => event.type === "table_abandoned" && event.reason === "closed");
  const wasLobby = !events.some(({ type }) => type === "game_started");
  const player = wasLobby && !open.table.value.room_id && !open.onScreen && (open.viewer ?? owner.value);
  const { rematchOf } = tableNotes(open.id);
  return (
    <DeadEnd message={t(byHost ? "table.closed" : "table.abandoned")}>
      {player && (
        <Button
          kind="gold"
          icon="again"
          onPress={async () => go(`/table/${(await another(open, player, rematchOf)).id}`, { replace: true })}
        >
          {t(rematchOf ? "result.rematch" : "table.another")}
        </Button>
      )}
    </DeadEnd>
  );
}

async function another({ table, signal }: OpenTable, player: Identity, rematchOf?: string) {
  try {
    if (rematchOf) return await serverTable(rematchOf, signal).rematch(player);
  } catch (error) {
    // Somebody who only watched that game has no rematch of it.
    if (!(error instanceof ApiError && error.code === "not_seated")) throw error;
  }
  return createTable(player, table.value.game, table.value.options, { sit: true });
}
