// A room's page, at /room/ID on a phone and /screen/ID on a TV. A scanned code leads here, so it holds only what a
// newcomer sees, and the rest loads while the name is typed. A test counts the requests before that field.

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { takeScannedId } from "../../api/scanned";
import { until } from "../../api/wait";
import { type OpenRoom, openRoom } from "../../state/room/open-room";
import { LinkButton } from "../../ui/controls";
import { Card, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { company } from "../../ui/names";
import { replaceAddress } from "../../ui/navigation";
import { addLaterWords, t } from "../../ui/words";
import { RoomCard } from "../join/JoinCard";
import { type InRoom, Who } from "./Who";

const ID_LENGTH = 24;

const loadStages = () => Promise.all([import("./Stages"), addLaterWords()]).then(([stages]) => stages);

export async function findRoom(idOrCode: string, onScreen: boolean, signal: AbortSignal): Promise<OpenRoom> {
  const wantsHall = location.hash === "#room";
  const id =
    idOrCode.length === ID_LENGTH ? idOrCode : (takeScannedId() ?? (await roomIdOf(idOrCode, signal)));
  // The code may be changed, so a reload must not depend on it.
  replaceAddress(`/${onScreen ? "screen" : "room"}/${id}`);
  const open = await openRoom(id, { onScreen, signal });
  if (wantsHall) open.goTo({ stage: "hall" });
  if (open.view.peek().stage !== "join") await loadStages();
  return open;
}

async function roomIdOf(code: string, signal: AbortSignal) {
  return (await api.get("/room-codes/{code}", { params: { path: { code } }, signal })).room_id;
}

export function RoomPage({ open }: InRoom) {
  const { value: loaded, error } = useLoad(loadStages, []);
  const isOutside = open.view.value.stage === "join";
  const [cameAsNewcomer] = useState(isOutside);
  useLayoutEffect(() => {
    const stop = open.people.subscribe((people) => (company.value = people));
    return () => {
      stop();
      company.value = [];
    };
  }, [open]);

  if (open.failure.value ?? error) throw open.failure.value ?? error;
  if (isOutside && open.room.value.you_removed) return <Removed />;
  if (loaded && !isOutside) return <loaded.Stages open={open} />;
  return isOutside || cameAsNewcomer ? <Newcomer open={open} /> : null;
}

/** It gives way to the room when a host lets them back in. */
function Removed() {
  return (
    <>
      <TopBar title={t("room.gameNight")} />
      <Page narrow>
        <Card>
          <p role="alert">{t("error.removed")}</p>
        </Card>
      </Page>
    </>
  );
}

function Newcomer({ open }: InRoom) {
  const room = open.room.value;
  return (
    <RoomCard room={room} onJoined={() => until(() => open.mine.value.length > 0).then(loadStages)}>
      <ul class="people" aria-label={t("room.members")}>
        {room.members.map(({ id }) => (
          <li key={id}>
            <Who open={open} id={id} />
          </li>
        ))}
      </ul>
      <LinkButton href={`/screen/${room.id}`} kind="quiet small">
        {t("room.showOnScreen")}
      </LinkButton>
    </RoomCard>
  );
}
