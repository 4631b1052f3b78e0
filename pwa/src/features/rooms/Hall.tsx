// The room between games: the standings, the next game, who is here, and the way in.

import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/controls";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { t } from "../../ui/words";
import { RecoveryOffer } from "../identity/recovery";
import { Demonstration } from "../lessons/Demonstration";
import { Invite } from "../lobby/Invite";
import { LeagueBeside } from "./LeagueBeside";
import { Members } from "./Members";
import { ClubButtons, openMenu } from "./menu";
import { roomName } from "./names";
import { Picker } from "./Picker";
import { RoundCard } from "./Round";
import { Standings } from "./Standings";
import type { InRoom } from "./Who";
import "../lobby/lobby.css";
import "../lobby/lobby-screen.css";
import "./hall.css";

const MOST_TABLES_BESIDE_A_LESSON = 2;

export function Hall({ open }: InRoom) {
  const { onScreen } = open;
  const room = open.room.value;
  const isGathering = !room.series && !open.byKey && (onScreen || room.members.length < 2);
  return (
    <div class={classes(onScreen && "on-screen")}>
      <TopBar title={roomName(room)}>
        {!open.byKey && <IconButton icon="menu" label={t("room.menu")} onPress={() => openMenu(open)} />}
      </TopBar>
      <Page class={classes("hall", isGathering && "gathering")}>
        <div class="stack hall-games">
          <RoundCard open={open} />
          {onScreen && <Lesson open={open} />}
          <Standings open={open} />
          <Picker open={open} />
          {!onScreen && <LeagueBeside open={open} />}
          {!onScreen && <ClubButtons open={open} />}
        </div>
        <div class="stack hall-people">
          {!open.byKey && <Invitation open={open} />}
          <Members open={open} />
          {open.mine.value.length > 0 && <RecoveryOffer />}
        </div>
      </Page>
    </div>
  );
}

function Invitation({ open }: InRoom) {
  const room = open.room.value;
  if (!room.open) return <Note>{t("room.closedNote")}</Note>;
  return (
    <Card class="lobby-invite" title={t("invite.title")}>
      <Invite to={room} shareable={!open.onScreen} />
    </Card>
  );
}

/** The chosen game plays itself until it starts. A tournament needs the room for its standings, and a crowd for its tables. */
function Lesson({ open }: InRoom) {
  const round = open.round.value;
  const hasRoom =
    round && !open.room.value.series?.games && round.tables.length <= MOST_TABLES_BESIDE_A_LESSON;
  return hasRoom && round.status === "lobby" ? <Demonstration key={round.game} game={round.game} /> : null;
}
