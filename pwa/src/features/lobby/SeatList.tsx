// The lobby's seats, and the ways to fill and free them.

import type { Seat } from "../../api/schema";
import { aboutGame, BOT_LEVELS } from "../../games/catalogue";
import { isAllAtOnce, mostOnThisScreen } from "../../games/sides";
import { takeSeat } from "../../state/seating";
import type { Identity } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { Blockable } from "../../ui/blocking";
import { Button, IconButton } from "../../ui/controls";
import { seatName } from "../../ui/names";
import { Nameplate } from "../../ui/people";
import { extraTime } from "../../ui/time";
import { t } from "../../ui/words";
import { holidayRemark } from "../holidays/holiday";
import { askForGuest } from "../identity/guest-sheet";
import { PresenceDot } from "../stage/PresenceDot";
import type { AtTable } from "../stage/stage";
import { InviteButtons, InvitedRows } from "./Invited";
import { addBot, freeSeat, giveUpSeat, whoMay } from "./requests";
import { useEverybodySoFar, WhoPlays } from "./WhoPlays";

export function SeatList({ open, game: loaded }: AtTable) {
  const { seats, game, options } = open.table.value;
  const mostHere = mostOnThisScreen({ game, pace: options.pace }, loaded);
  const playing = open.phone.seated.value.map(({ player }) => player);
  const people = useEverybodySoFar(playing);
  const setPlaying = (who: Identity, plays: boolean) =>
    plays ? takeSeat(who, open.table.peek()) : giveUpSeat(open.id, who);
  const { maxPlayers } = aboutGame(game);
  return (
    <>
      <h2>
        {t("lobby.players")} <small>{`${seats.length}/${maxPlayers}`}</small>
      </h2>
      <ul class="seat-list">
        {seats.map((seat) => (
          <SeatRow key={seat.seat} open={open} seat={seat} />
        ))}
        <InvitedRows open={open} />
        {seats.length < maxPlayers && (
          <FreeSeat open={open} mostHere={mostHere} isAsked={people.length > mostHere} />
        )}
      </ul>
      <WhoPlays most={mostHere} people={people} playing={playing} setPlaying={setPlaying} />
    </>
  );
}

function SeatRow({ open, seat: person }: { open: OpenTable; seat: Seat }) {
  const { seats, you, host_seat, plan, options, version } = open.table.value;
  const { seat } = person;
  const here = open.phone.seated.value.find((each) => each.seat === seat);
  const handicap = plan?.handicaps_ms?.[seat];
  const remarks = [
    seat === you ? t("lobby.you") : here && t("lobby.onThisPhone"),
    seat === host_seat && t("lobby.host"),
    seat === plan?.first_seat && t("lobby.goesFirst"),
    options.pace === "async" && holidayRemark(person),
    handicap ? extraTime(handicap) : null,
  ];
  const remover = seat !== you && (here?.player ?? whoMay(open, "seat"));
  return (
    // A namesake who moves up a row takes over the label, so the label alone does not say who is removed.
    <li data-meaning={seats.length}>
      <Blockable people={seats} index={seat} note={you === null ? undefined : t("lobby.blockLeaves")}>
        <Nameplate people={seats} index={seat} remarks={remarks} />
      </Blockable>
      <PresenceDot open={open} seat={seat} />
      {remover && (
        <IconButton
          icon="close"
          label={t("lobby.remove", { name: seatName(seats, seat) })}
          onPress={() => open.settle(freeSeat(open.id, seat, version, remover))}
        />
      )}
    </li>
  );
}

/** @param isAsked whether the lobby already asks who plays on this screen */
function FreeSeat({ open, mostHere, isAsked }: { open: OpenTable; mostHere: number; isAsked: boolean }) {
  const { game, options } = open.table.value;
  const hasRoom = open.phone.seated.value.length < mostHere;
  const maySeat = whoMay(open, "seat");
  const addGuest = () =>
    askForGuest(
      () => open.phone.seated.value.map(({ player }) => player.id),
      (guest) => takeSeat(guest, open.table.peek()),
      isAllAtOnce({ game, pace: options.pace }) ? "lobby.sidesHow" : undefined,
    );
  return (
    <li class="free-seat">
      <p class="muted">{t(maySeat ? "lobby.addBot" : "lobby.freeSeat")}</p>
      {maySeat && (
        <>
          <div class="buttons">
            {BOT_LEVELS.map((level) => (
              <Button
                key={level}
                kind="small"
                spoken={`${t("lobby.addBot")}: ${t(`bot.${level}`)}`}
                onPress={() => addBot(open, level)}
              >
                {t(`bot.${level}`)}
              </Button>
            ))}
          </div>
          <InviteButtons open={open} />
        </>
      )}
      {!hasRoom && !isAsked && mostHere > 1 && (
        <p class="muted">{t("lobby.screenHolds", { count: mostHere })}</p>
      )}
      {!open.onScreen && hasRoom && (
        <Button kind="small" icon="plus" onPress={addGuest}>
          {t("lobby.addGuest")}
        </Button>
      )}
    </li>
  );
}
