// Before the start: inviting people, filling the seats, and the host's last choices.

import { useEffect } from "preact/hooks";
import { aboutGame, Cover, taglineOf } from "../../games/catalogue";
import type { OpenTable } from "../../state/table/open-table";
import { classes } from "../../ui/classes";
import { Button, LinkButton } from "../../ui/controls";
import { Card, Page, TopBar } from "../../ui/layout";
import { seatName } from "../../ui/names";
import { go } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { announce } from "../../ui/toast";
import { listOf, t } from "../../ui/words";
import { PushControl } from "../device/PushControl";
import { RecoveryOffer } from "../identity/recovery";
import { Demonstration } from "../lessons/Demonstration";
import { HowToButton } from "../stage/HowToButton";
import type { StageProps } from "../stage/stage";
import { TalkButton } from "../talk/TalkButton";
import { Invite } from "./Invite";
import { OptionsInWords } from "./options";
import { changePlan, closeLobby, leaveLobby, sendMissingNonces, start, whoMay } from "./requests";
import { SeatList } from "./SeatList";
import { StartChoices, usePlanner } from "./StartChoices";
import "./lobby.css";
import "./lobby-screen.css";

export function Lobby({ open, game }: StageProps) {
  const { onScreen } = open;
  const table = open.table.value;
  const { name, minPlayers, maxPlayers } = aboutGame(table.game);
  const isFull = onScreen && table.seats.length === maxPlayers;
  const isByTurns = !onScreen && table.options.pace === "async";
  const mayStart = whoMay(open, "start");
  const planner = usePlanner((body) => changePlan(open, body));
  const remark = whatIsAwaited(open);

  useEffect(() => announceNewcomers(open), [open]);
  useEffect(() => void sendMissingNonces(open), [open, open.phone.seated.value.length]);

  return (
    <>
      <TopBar title={name}>
        <TalkButton open={open} />
        <HowToButton id={table.game} game={game} />
      </TopBar>
      <Page class="lobby">
        <Card
          class={classes("lobby-invite", isFull && "is-full")}
          title={t(isFull ? "error.table_full" : "invite.title")}
        >
          <Invite to={table} shareable={!onScreen} />
        </Card>
        {onScreen && <Demonstration game={table.game} />}
        <Card class="lobby-players">
          <SeatList open={open} game={game} />
          {mayStart && <StartChoices table={table} change={planner.change} />}
        </Card>
        <div class="stack lobby-more">
          {isByTurns && <RecoveryOffer />}
          <Card class="lobby-about">
            <div class="blurb">
              <Cover game={table.game} />
              <p>{taglineOf(table.game) ?? name}</p>
            </div>
            <OptionsInWords table={table} />
            {isByTurns && <PushControl />}
            <WaysOut open={open} />
          </Card>
        </div>
        <div class="lobby-start">
          {remark && <p>{remark}</p>}
          {mayStart && (
            <Button
              kind="primary"
              icon="play"
              disabled={table.seats.length < minPlayers}
              onPress={() => planner.settled().then(() => start(open))}
            >
              {t("lobby.start")}
            </Button>
          )}
        </div>
      </Page>
    </>
  );
}

function WaysOut({ open }: { open: OpenTable }) {
  const goHome = () => go("/");
  const askToClose = () =>
    confirmFirst(t("lobby.close"), t("lobby.closeWarning"), () => closeLobby(open).then(goHome));
  return (
    <>
      {!open.onScreen && (
        <div class="buttons">
          <LinkButton href={`/tv/${open.id}`} kind="small" icon="screen" newTab>
            {t("screen.title")}
          </LinkButton>
          <Button kind="small" onPress={() => leaveLobby(open).then(goHome)}>
            {t("table.leave")}
          </Button>
        </div>
      )}
      {whoMay(open, "close") && (
        <Button kind="small danger" onPress={askToClose}>
          {t("lobby.close")}
        </Button>
      )}
    </>
  );
}

function whatIsAwaited(open: OpenTable): string | null {
  const { game, seats, options, awaited, host_away } = open.table.value;
  const missing = aboutGame(game).minPlayers - seats.length;
  if (options.start_when_answered && open.invitations.value.some(({ declined }) => !declined))
    return t("invited.starts");
  if (missing > 0) return t("lobby.needs", { count: missing });
  if (awaited.length > 0)
    return t("lobby.awaited", { names: listOf(awaited.map((seat) => seatName(seats, seat))) });
  if (host_away) return t("lobby.hostAway");
  return whoMay(open, "start") ? null : t("lobby.waitingForHost");
}

/** @returns what stops it */
function announceNewcomers(open: OpenTable): () => void {
  return open.onEvents((events) => {
    const { seats } = open.table.peek();
    if (events.some(({ type }) => type === "seat_taken"))
      announce(t("lobby.joined", { name: seatName(seats, seats.length - 1) }));
  });
}
