// A round whose tables have yet to start: what stands in the way, and the host's say.

import { useEffect } from "preact/hooks";
import type { Round } from "../../api/schema";
import { aboutGame, loadGame } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { fateOfShortTable, isPlanned, lobbiesOf } from "../../state/room/round";
import { takeSeat } from "../../state/seating";
import { tableNotes } from "../../state/storage";
import { Button } from "../../ui/controls";
import { Note } from "../../ui/layout";
import { t } from "../../ui/words";
import { openHowTo } from "../stage/HowToButton";
import { LeftOut } from "./LeftOut";
import { openChangeGame, openOptions, openSeating } from "./lobby-sheets";
import { OneScreen } from "./OneScreen";
import { dealAgain, readTable, startRound } from "./requests";
import type { InRoom } from "./Who";

const ENOUGH_FOR_TWO_TABLES = 4;
const SHORT_TABLE = { waits: "room.roundWaits", bye: "room.byeAhead", givenUp: "room.shortTable" };

type Props = InRoom & { round: Round };

export function RoundLobby({ open, round }: Props) {
  const { game } = round;
  const fate = fateOfShortTable(open.room.value, round, aboutGame(game).minPlayers);
  const mySeats = lobbiesOf(round).flatMap((table) => open.seatedAt(table).map(({ id }) => table.id + id));
  // The host may start first. The result then says that this phone had no part in the shuffle.
  useEffect(
    () => void Promise.allSettled([sendNonces(open, round), loadGame(game)]),
    [game, mySeats.join(), open.beginning.value],
  );

  const start = open.may("start") && (
    <Button kind="primary" icon="play" disabled={fate === "waits"} onPress={() => startRound(open)}>
      {t("lobby.start")}
    </Button>
  );
  // A table can be started alone through the API, and the rest then need only starting.
  if (round.status !== "lobby") return <>{start}</>;
  return (
    <>
      <Seating open={open} round={round} shortTable={fate && t(SHORT_TABLE[fate])} />
      {start || (fate !== "waits" && <p class="room-waiting">{t("lobby.waitingForHost")}</p>)}
      {!open.onScreen && (
        <div class="buttons">
          <Button kind="small" icon="help" onPress={async () => openHowTo(game, await loadGame(game))}>
            {t("action.howTo")}
          </Button>
          {open.may("choose_game") && !isPlanned(open.room.value) && (
            <Button kind="small" onPress={() => openOptions(open, round)}>
              {t("room.options")}
            </Button>
          )}
          {open.may("seat") &&
            round.tables.flatMap(({ players }) => players).length >= ENOUGH_FOR_TWO_TABLES && (
              <Button kind="small" onPress={() => openSeating(open)}>
                {t("room.seating")}
              </Button>
            )}
          {open.may("choose_game") && (
            <Button kind="small" onPress={() => openChangeGame(open)}>
              {t("room.changeGame")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Seating({ open, round, shortTable }: Props & { shortTable: string | null }) {
  const lobbies = lobbiesOf(round);
  const isShort = lobbies.some(({ players }) => players.length < aboutGame(round.game).minPlayers);
  return (
    <>
      <LeftOut open={open} round={round} />
      <OneScreen open={open} round={round} />
      {shortTable && <Note>{shortTable}</Note>}
      {open.may("choose_game") && isShort && lobbies.length > 1 && (
        <Button onPress={() => dealAgain(open, round, null)}>{t("room.dealAgain")}</Button>
      )}
    </>
  );
}

/** A room seats people without a nonce of theirs. After a restore it may also have lost one that it had. */
async function sendNonces(open: OpenRoom, round: Round): Promise<void> {
  for (const table of lobbiesOf(round)) {
    for (const player of open.seatedAt(table)) {
      if (player.id in tableNotes(table.id).nonces && open.beginning.value === 0) continue;
      const seen = await readTable(open, table, player);
      if (seen.you !== null) await takeSeat(player, seen);
    }
  }
}
