// A table's page. It follows the table from its lobby to its result.

import { useLayoutEffect, useState } from "preact/hooks";
import { keepClockInSync } from "../../api/clock-sync";
import { aboutGame, loadGame } from "../../games/catalogue";
import { refreshBlocks } from "../../state/blocks";
import { keepAwake } from "../../state/device/wake-lock";
import { noteCommitment } from "../../state/seating";
import { isOver } from "../../state/table/history";
import { type OpenTable, openTable } from "../../state/table/open-table";
import { hasMissedMoves } from "../../state/table/playback";
import { serverTable } from "../../state/table/server-table";
import type { TableSource } from "../../state/table/source";
import { blockableId } from "../../ui/blocking";
import { classes } from "../../ui/classes";
import { useFitToScreen } from "../../ui/fit-screen";
import { useLoad } from "../../ui/loading";
import { currentPath, go } from "../../ui/navigation";
import { t } from "../../ui/words";
import { Invitation } from "../join/Invitation";
import { Lobby } from "../lobby/Lobby";
import { Play } from "../play/Play";
import { Result, type ResultProps } from "../result/Result";
import { Listener } from "../talk/Listener";
import { announceEvents } from "./announce";
import { Closed } from "./Closed";
import { useCompanyOfRoom } from "./company";

const RACE_CLOCK_SAMPLES = 4;

interface Props extends Partial<Pick<ResultProps, "inRoom" | "AfterGame">> {
  id: string;
  /** As a table screen, which everybody sees. */
  onScreen?: boolean;
  sourceOf?: (id: string, signal: AbortSignal) => TableSource;
}

export function TablePage({
  id,
  onScreen = false,
  inRoom = false,
  AfterGame,
  sourceOf = serverTable,
}: Props) {
  const { value: found, error } = useLoad((signal) => arrive(sourceOf(id, signal), onScreen, signal), [id]);
  useFitToScreen(onScreen && !inRoom);
  if (error) throw error;
  // What was opened for an earlier id has been given up.
  if (!found || found.open.signal.aborted) return null;
  const { open, game } = found;
  if (open.failure.value) throw open.failure.value;
  return (
    <div key={open.id} class={classes("table-page", onScreen && "on-screen")}>
      <Stages key={open.beginning.value} open={open} game={game} inRoom={inRoom} AfterGame={AfterGame} />
      <Listener open={open} />
    </div>
  );
}

async function arrive(source: TableSource, onScreen: boolean, signal: AbortSignal) {
  const open = await openTable(source, { onScreen, signal });
  const table = open.table.value;
  if (source.isOnServer) keepClockInSync(aboutGame(table.game).race ? RACE_CLOCK_SAMPLES : 1, signal);
  if (onScreen || table.options.pace === "live") keepAwake(signal);
  noteCommitment(table);
  const [game] = await Promise.all([loadGame(table.game), mayHoldBlocked(open) && refreshBlocks(signal)]);
  return { open, game };
}

/** A block parts the two in a lobby, but not once their game has begun. */
function mayHoldBlocked({ snapshot }: OpenTable) {
  const { table, isStale } = snapshot.value;
  return !isStale && table.status !== "lobby" && table.seats.some((seat) => blockableId(seat));
}

function Stages({ AfterGame, ...stage }: ResultProps) {
  const { open, inRoom } = stage;
  const { status, room_id } = open.table.value;
  // The end of a game is seen on the board before the result covers it, also by a player who comes late.
  const [isEndSeen, setEndSeen] = useState(() => isOver({ status }) && !hasMissedMoves(open));
  const current = status === "scoring" || (status === "finished" && !isEndSeen) ? "playing" : status;

  // A room's table has its lobby in the room, and once given up it has nothing more to show there.
  const room = inRoom ? currentPath() : room_id && `/room/${room_id}`;
  const goesTo = (status === "lobby" || (status === "abandoned" && inRoom)) && room;
  useLayoutEffect(() => {
    if (goesTo) go(goesTo, { replace: true });
  }, [goesTo]);
  useCompanyOfRoom(open, inRoom);
  useLayoutEffect(() => void scrollTo(0, 0), [current]);
  useLayoutEffect(() => open.onEvents((events) => announceEvents(stage, events)), [open]);

  if (goesTo) return null;
  if (current === "playing") return <Play {...stage} onEnded={() => setEndSeen(true)} />;
  const belongs = open.onScreen || open.host.value || open.phone.seated.value.length > 0;
  return (
    <>
      {open.snapshot.value.isStale && <p class="notice">{t("link.lastSeen")}</p>}
      {current === "lobby" && (belongs ? <Lobby {...stage} /> : <Invitation {...stage} />)}
      {current === "finished" && <Result {...stage} AfterGame={AfterGame} />}
      {current === "abandoned" && <Closed open={open} />}
    </>
  );
}
