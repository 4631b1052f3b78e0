// All of a round's boards on the TV. Any one of them can be made large.

import { useMemo } from "preact/hooks";
import type { RoundTable, Table } from "../../api/schema";
import { Board } from "../../games/Board";
import { aboutGame, loadGame } from "../../games/catalogue";
import type { Game } from "../../games/contract";
import { withMemberIds } from "../../state/room/people";
import { tablesWithGames } from "../../state/room/round";
import { Button } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { t } from "../../ui/words";
import { AllTables, WayIn } from "./Game";
import { type InRoom, Who } from "./Who";

/** With `only`, it shows just that table's. */
export function Boards({ open, only }: InRoom & { only?: string }) {
  const round = open.round.value;
  const shown = (round ? tablesWithGames(round) : []).filter(({ id }) => !only || id === only);
  const { value: game, error } = useLoad(async () => round && loadGame(round.game), [round?.game]);
  if (error) throw error;
  if (!round) return null;

  return (
    <div class="room-frame on-screen">
      <main class="room-boards felt" style={{ "--columns": Math.ceil(Math.sqrt(shown.length)) }}>
        <h1 class="visually-hidden">{aboutGame(round.game).name}</h1>
        {shown.map((row) => {
          const label = t("room.table", { number: round.tables.indexOf(row) + 1 });
          const table = open.tables.value[row.id];
          return (
            <section key={row.id} aria-label={label}>
              <Button
                kind="small"
                spoken={t("room.enlarge", { table: label })}
                onPress={() => open.goTo({ stage: "table", id: row.id })}
              >
                {label}
              </Button>
              <div class="board-area" inert>
                {game && table?.state && <SmallBoard game={game} table={table} row={row} />}
              </div>
              <Outcome open={open} table={row} />
            </section>
          );
        })}
      </main>
      <WayIn open={open}>{only && <AllTables open={open} />}</WayIn>
    </div>
  );
}

function SmallBoard({ game, table, row }: { game: Game; table: Table; row: RoundTable }) {
  const known = useMemo(() => withMemberIds(table, row.players), [table]);
  return <Board game={game} table={known} mode="screen" cue={() => {}} />;
}

function Outcome({ open, table: { status, points, players } }: InRoom & { table: RoundTable }) {
  if (status === "abandoned") return <p class="board-outcome">{t("room.status.abandoned")}</p>;
  if (!points) return null;
  const gains = players.map((id, seat) => ({ id, count: points[seat] }));
  return (
    <ol class="board-outcome">
      {gains
        .sort((one, other) => other.count - one.count)
        .map(({ id, count }) => (
          <li key={id}>
            <Who open={open} id={id} remarks={[t("room.gained", { count })]} />
          </li>
        ))}
    </ol>
  );
}
