// The way from a table's result to its room, which may be made there and then.

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { followFeed } from "../../api/feed";
import { ensureScreenHost, owner, screenHost } from "../../state/me";
import type { Identity } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { Button } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { go } from "../../ui/navigation";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { CodeForm } from "../home/CodeForm";
import { screenName } from "./names";
import "./way-to-room.css";

interface Props {
  open: OpenTable;
}

export function WayToRoom({ open }: Props) {
  const { room_id, seats } = open.table.value;
  const hasCompany = seats.filter(({ bot }) => !bot).length > 1;
  const [hadRoom] = useState(Boolean(room_id));
  useLayoutEffect(() => {
    if (room_id && !hadRoom) enter(open, room_id);
  }, [room_id]);

  if (!open.source.isOnServer || !(room_id || hasCompany)) return null;
  return (
    <div class="buttons way-to-room">
      {room_id && <StandingsButton onPress={() => enter(open, room_id)} />}
      {!room_id && (open.onScreen ? <OnScreen open={open} /> : <MakeRoom open={open} />)}
    </div>
  );
}

export function StandingsButton({ onPress }: { onPress: () => void }) {
  return (
    <Button kind="gold" icon="next" onPress={onPress}>
      {t("room.standings")}
    </Button>
  );
}

function MakeRoom({ open }: Props) {
  const { seats } = open.table.value;
  const as = open.phone.seated.value.find(({ seat }) => !seats[seat].left)?.player ?? open.host.value;
  if (!as) return null;
  const screens = open.presence.value?.screens ?? [];

  async function make(screen?: string) {
    const room = await api.post("/rooms", { as, body: { table_id: open.id, screen }, signal: open.signal });
    enter(open, room.id);
  }
  // Anybody can call themselves a screen, so each has a button of its own, and none comes along unasked.
  return (
    <>
      {screens.map((id) => (
        <Button key={id} icon="screen" onPress={() => make(id)}>
          {t("room.continueWith", { screen: screenName(id) })}
        </Button>
      ))}
      <Button onPress={make}>{t(screens.length > 0 ? "room.continueWithout" : "room.continue")}</Button>
    </>
  );
}

/**
 * A TV watches without a token, so it is told of a room only on a second feed. That is its host's or its
 * owner's, if they belong at the table. Otherwise it is its own, on which the players can take it along.
 */
function OnScreen({ open }: Props) {
  const [ownName, setOwnName] = useState<string>();
  const [room, setRoom] = useState<string>();

  useLoad(async (signal) => {
    const insider = await insiderAt(open);
    const as = insider ?? (await ensureScreenHost(t("screen.title")));
    if (!insider) setOwnName(screenName(as.id));
    const query = { after: String(open.table.peek().version), screen: String(!insider) };
    await followFeed(`/tables/${open.id}/feed`, { as, signal, query }, (items, { first }) => {
      const id = items.find((item) => item.type === "room")?.room.id;
      if (first) setRoom(id);
      else if (id) enter(open, id);
    });
  }, []);

  if (room) return <StandingsButton onPress={() => enter(open, room)} />;
  if (open.host.value) return <MakeRoom open={open} />;
  return (
    <>
      {ownName && <p>{t("room.thisScreen", { screen: ownName })}</p>}
      <Button onPress={askForCode}>{t("room.follow")}</Button>
    </>
  );
}

async function insiderAt({ source }: OpenTable): Promise<Identity | null> {
  for (const player of [screenHost.peek(), owner.peek()]) {
    const seen = player && (await source.view(player));
    if (seen && (seen.you !== null || seen.you_host || seen.guests.length > 0 || seen.room_id)) return player;
  }
  return null;
}

/** For a TV that was not taken along. */
function askForCode() {
  openSheet(t("room.follow"), () => (
    <>
      <p>{t("room.followHow")}</p>
      <CodeForm label={t("room.code")} action={t("screen.show")} onScreen />
    </>
  ));
}

function enter({ onScreen, signal }: OpenTable, id: string) {
  if (!signal.aborted) go(`/${onScreen ? "screen" : "room"}/${id}`);
}
