// A room's game on its page: the table's own page, and beside it what only the room knows.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { OpenRoom } from "../../state/room/open-room";
import { roomTable } from "../../state/room/room-table";
import { tablesWithGames } from "../../state/room/round";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls";
import { BigCode, QrCode } from "../../ui/layout";
import { closeSheets } from "../../ui/sheet";
import { isolate, listOf, t } from "../../ui/words";
import { TablePage } from "../table/TablePage";
import { OnSpare } from "./Members";
import { tableName } from "./SeatingChoices";
import { StandingsButton } from "./WayToRoom";
import type { InRoom } from "./Who";
import "./frame.css";

const RESULT_SHOWN_MS = 10_000;

/** `isRead` is whether the result has been touched. It outlasts a look at the review. */
const Visit = createContext<{ open: OpenRoom; isRead: boolean } | null>(null);

export function Game({ open, id }: InRoom & { id: string }) {
  const [visit] = useState({ open, isRead: false });
  const round = open.round.value;
  const table = round?.tables.find((each) => each.id === id);
  const isMine = !table || open.seatedAt(table).length > 0;
  // They speak of a table that is no longer followed.
  useLayoutEffect(() => closeSheets, []);

  return (
    <div class={classes("room-frame", open.onScreen && "on-screen")}>
      <div>
        <Visit.Provider value={visit}>
          <UnlessGone key={open.beginning.value} open={open}>
            <TablePage
              id={id}
              onScreen={open.onScreen}
              inRoom
              AfterGame={BackToRoom}
              sourceOf={(id, signal) => roomTable(open, id, signal)}
            />
          </UnlessGone>
        </Visit.Provider>
      </div>
      {open.onScreen && <WayIn open={open}>{table?.status === "playing" && <AllTables open={open} />}</WayIn>}
      {!open.onScreen && !isMine && <Watching open={open} />}
      {isMine && <OtherTables open={open} id={id} />}
    </div>
  );
}

/** A restore can take a table away and leave its room. */
function UnlessGone({ open, children }: InRoom & { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  const isGone = error instanceof ApiError && error.code === "unknown_table";
  useEffect(() => {
    if (isGone) open.goTo({ stage: "hall" });
  }, [isGone]);
  if (error && !isGone) throw error;
  return isGone ? null : children;
}

/** Under a result, which gives way to the room by itself unless somebody is reading on. */
function BackToRoom() {
  const visit = useContext(Visit);
  useEffect(() => {
    if (!visit) return;
    const over = new AbortController();
    const timer = setTimeout(() => visit.isRead || visit.open.goTo(), RESULT_SHOWN_MS);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => (visit.isRead = !visit.open.onScreen), { signal: over.signal });
    }
    return () => {
      clearTimeout(timer);
      over.abort();
    };
  }, [visit]);
  return (
    <div class="buttons way-to-room">
      <StandingsButton onPress={() => visit?.open.goTo({ stage: "hall" })} />
    </div>
  );
}

/** Keeps the room's code on the TV during a game, for latecomers. */
export function WayIn({ open, children }: InRoom & { children?: ComponentChildren }) {
  const { code, open: isOpen, series } = open.room.value;
  const isLast = series?.status === "finished" && series.round?.status === "playing";
  return (
    <aside class="room-side felt">
      {children}
      <ToHall open={open} />
      {isLast && <p>{t("room.lastGame")}</p>}
      {isOpen && code && !isLast && (
        <>
          <p>{t("room.joinNext")}</p>
          <QrCode path={`/room/${code}`} description={t("invite.qr")} />
          <BigCode code={code} />
        </>
      )}
    </aside>
  );
}

export function AllTables({ open }: InRoom) {
  const round = open.round.value;
  if (!round || tablesWithGames(round).length < 2) return null;
  return (
    <Button kind="gold small" onPress={() => open.goTo({ stage: "boards" })}>
      {t("room.allTables")}
    </Button>
  );
}

/** For a phone whose people sit at more than one. */
function OtherTables({ open, id }: InRoom & { id: string }) {
  const round = open.round.value;
  const others = round?.tables.filter(
    (table) => table.id !== id && table.status === "playing" && open.seatedAt(table).length > 0,
  );
  if (!round || !others?.length) return null;
  return (
    <aside class="notice">
      {others.map((table) => (
        <Button key={table.id} kind="small" onPress={() => open.goTo({ stage: "table", id: table.id })}>
          {`${tableName(round, table)}: ${listOf(open.seatedAt(table).map(({ name }) => isolate(name)))}`}
        </Button>
      ))}
    </aside>
  );
}

function Watching({ open }: InRoom) {
  const isSeated = open.round.value?.tables.some((table) => open.seatedAt(table).length > 0);
  const isOver = open.room.value.series?.status === "finished";
  const isNext = !isSeated && !isOver && open.mine.value.some(({ id }) => open.member(id)?.playing);
  return (
    <aside class="notice">
      <p>{t(isNext ? "room.inNext" : "notice.watching")}</p>
      <OnSpare open={open} />
      <ToHall open={open} />
    </aside>
  );
}

function ToHall({ open }: InRoom) {
  return (
    <Button kind="small" onPress={() => open.goTo({ stage: "hall" })}>
      {t("room.toRoom")}
    </Button>
  );
}
