// All that a room offers beyond the next game.

import type { OpenRoom } from "../../state/room/open-room";
import { leagueOf } from "../../state/room/round";
import { Button, LinkButton } from "../../ui/controls";
import { Field, Form, Submit, Toggle } from "../../ui/forms";
import { Icon } from "../../ui/icons";
import { go } from "../../ui/navigation";
import { Plate } from "../../ui/people";
import { closeSheets, confirmFirst, openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { openBoxGame } from "./box-game";
import { openChat } from "./chat";
import { EndButton } from "./EndButton";
import { openLadders } from "./ladders";
import { screenName } from "./names";
import { openNewSeries } from "./new-series";
import { openPastSeries } from "./past-series";
import { addMember, beginSeries, changeRoom, removeMember } from "./requests";
import { openSeasons } from "./seasons";
import { type InRoom, Who } from "./Who";
import { openWatchLink } from "./watch-link";

export function ClubButtons({ open }: InRoom) {
  const room = open.room.value;
  const { series } = room;
  const [isHost, isLeague] = [open.may("manage"), series !== null && leagueOf(room) === series];
  return (
    <div class="buttons">
      {isHost && isLeague && (
        <Button kind="gold" onPress={() => beginSeries(open, {}).then(closeSheets)}>
          {t("room.holdEvening")}
        </Button>
      )}
      {series && <EndButton open={open} series={series} />}
      {isHost && !isLeague && room.members.length > 1 && (
        <Button onPress={() => openBoxGame(open)}>{t("box.title")}</Button>
      )}
      {series && <Button onPress={() => openLadders(open)}>{t("room.ladders")}</Button>}
      {series && <Button onPress={() => openPastSeries(open)}>{t("room.past")}</Button>}
      {series && <SeasonsButton open={open} />}
      {isHost && <Button onPress={() => openNewSeries(open)}>{t("room.newSeries")}</Button>}
    </div>
  );
}

function SeasonsButton({ open }: InRoom) {
  return <Button onPress={() => openSeasons(open)}>{t("season.title")}</Button>;
}

export function openMenu(open: OpenRoom): void {
  openSheet(t("room.menu"), () => (
    <>
      {open.onScreen ? (
        <ClubButtons open={open} />
      ) : (
        <LinkButton href={`/screen/${open.id}`} icon="screen" newTab>
          {t("room.showOnScreen")}
        </LinkButton>
      )}
      {open.may("manage") && (
        <>
          <RoomSettings open={open} />
          {!open.room.value.series && <SeasonsButton open={open} />}
          {!open.onScreen && <Button onPress={() => openWatchLink(open)}>{t("room.watchLink")}</Button>}
          {!open.onScreen && <Button onPress={() => openChat(open)}>{t("chat.roomTitle")}</Button>}
          <Screens open={open} />
          <Removed open={open} />
        </>
      )}
      <LeaveButton open={open} />
    </>
  ));
}

function RoomSettings({ open }: InRoom) {
  const room = open.room.value;
  const changeCode = () => changeRoom(open, { new_code: true }).then(closeSheets);
  return (
    <>
      <Form
        class="inline-form"
        onSubmit={({ name }) => changeRoom(open, { name: name || null }).then(closeSheets)}
      >
        <Field label={t("room.name")}>
          <input name="name" defaultValue={room.name ?? ""} maxlength={40} dir="auto" />
        </Field>
        <Submit>{t("action.save")}</Submit>
      </Form>
      <Toggle
        label={t("room.open")}
        note={t("room.openNote")}
        checked={room.open}
        onChange={(isOpen) => changeRoom(open, { open: isOpen })}
      />
      <Button onPress={() => confirmFirst(t("room.newCode"), t("room.newCodeWarning"), changeCode)}>
        {t("room.newCode")}
      </Button>
    </>
  );
}

function Screens({ open }: InRoom) {
  const { screens } = open.room.value;
  if (screens.length === 0) return null;
  return (
    <>
      <h3>{t("room.screens")}</h3>
      <ul class="seat-list">
        {screens.map((id) => (
          <li key={id} data-meaning={id}>
            <Plate name={screenName(id)}>
              <Icon name="screen" />
            </Plate>
            <Button kind="small" onPress={() => removeMember(open, id).then(closeSheets)}>
              {t("room.remove")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Removed({ open }: InRoom) {
  const { removed } = open.room.value;
  if (removed.length === 0) return null;
  return (
    <>
      <h3>{t("room.removed")}</h3>
      <ul class="seat-list">
        {removed.map(({ id }) => (
          <li key={id} data-meaning={id}>
            <Who open={open} id={id} among={removed} />
            <Button kind="small" onPress={() => addMember(open, { player: id }).then(closeSheets)}>
              {t("room.letBack")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function LeaveButton({ open }: InRoom) {
  const { viewer } = open;
  const { you_screen, screens } = open.room.value;
  const isScreen = viewer && (you_screen || screens.includes(viewer.id));
  const leaving = isScreen ? [viewer] : [...open.mine.value].reverse();
  if (leaving.length === 0) return null;

  async function leave() {
    for (const { id } of leaving) await removeMember(open, id);
    go("/");
  }
  return (
    <Button kind="danger" onPress={() => confirmFirst(t("room.leave"), t("room.leaveWarning"), leave)}>
      {t("room.leave")}
    </Button>
  );
}
