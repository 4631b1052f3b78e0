// Who is in the room, and the ways to add to them, sit out and leave.

import { api } from "../../api/client";
import type { Member } from "../../api/schema";
import { BOT_LEVELS } from "../../games/catalogue";
import { owner } from "../../state/me";
import type { OpenRoom } from "../../state/room/open-room";
import { classes } from "../../ui/classes";
import { Button, IconButton } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { seatName } from "../../ui/names";
import { confirmFirst, openSheet, type Sheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { askForGuest } from "../identity/guest-sheet";
import { addMember, changeMember, ownPlayer, removeMember } from "./requests";
import { type InRoom, namesOf, Who } from "./Who";

export function Members({ open }: InRoom) {
  const { members } = open.room.value;
  return (
    <Card class="lobby-players room-members">
      <h2>
        {t("room.members")} <small>{members.length}</small>
      </h2>
      {members.length > 0 ? (
        <ul class={open.onScreen ? "people" : "seat-list"}>
          {members.map((member) => (
            <MemberRow key={member.id} open={open} member={member} />
          ))}
        </ul>
      ) : (
        <p class="muted">{t("room.nobodyYet")}</p>
      )}
      {!open.onScreen && (
        <div class="buttons">
          {open.mine.value.length > 0 && (
            <Button kind="small" icon="plus" onPress={() => addGuest(open)}>
              {t("lobby.addGuest")}
            </Button>
          )}
          {open.may("add_bot") && (
            <Button kind="small" icon="plus" onPress={() => openBots(open)}>
              {t("lobby.addBot")}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

function MemberRow({ open, member }: InRoom & { member: Member }) {
  const { id, host, guest, playing } = member;
  const isOwn = Boolean(ownPlayer(open, id));
  const remarks = [
    isOwn && t(id === owner.value?.id ? "lobby.you" : "lobby.onThisPhone"),
    host && t("lobby.host"),
    !playing && t("room.sittingOut"),
  ];
  const hasMore = !open.onScreen && (open.may("manage") || (isOwn ? guest : open.may("seat")));
  const name = namesOf(open, [member]);
  return (
    <li class={classes(!playing && "sitting-out")} data-meaning={id}>
      <Who open={open} id={id} remarks={remarks} />
      {isOwn && <PlayingButton open={open} member={member} kind="small" />}
      {hasMore && (
        <IconButton
          icon="menu"
          label={t("room.about", { name })}
          onPress={() => openSheet(name, (close) => <MemberActions open={open} id={id} close={close} />)}
        />
      )}
    </li>
  );
}

function PlayingButton(props: InRoom & { member: Member; kind?: string; onDone?: () => void }) {
  const { open, member, kind, onDone } = props;
  return (
    <Button
      kind={kind}
      onPress={() => changeMember(open, member.id, { playing: !member.playing }).then(onDone)}
    >
      {t(member.playing ? "room.sitOut" : "room.dealIn")}
    </Button>
  );
}

function MemberActions({ open, id, close }: InRoom & { id: string; close: Sheet["close"] }) {
  const member = open.member(id);
  if (!member) return <p>{t("error.unknown_member")}</p>;
  const { bot, guest, host } = member;
  const isOwn = Boolean(ownPlayer(open, id));
  const remove = () => removeMember(open, id).then(close);
  const askFirst = () =>
    confirmFirst(t("room.remove"), t("room.removeWarning", { name: namesOf(open, [member]) }), remove);
  return (
    <>
      {(isOwn || open.may("seat")) && <PlayingButton open={open} member={member} onDone={close} />}
      {open.may("manage") && !bot && (
        <Button onPress={() => changeMember(open, id, { host: !host }).then(close)}>
          {t(host ? "room.unmakeHost" : "room.makeHost")}
        </Button>
      )}
      {isOwn && guest && (
        <Button kind="danger" onPress={remove}>
          {t("room.leave")}
        </Button>
      )}
      {!isOwn && open.may("manage") && (
        <Button kind="danger" onPress={bot ? remove : askFirst}>
          {t("room.remove")}
        </Button>
      )}
    </>
  );
}

/** Outside programs wait behind a button, so that nobody meets a stranger's name unasked. */
async function openBots(open: OpenRoom): Promise<void> {
  const listed = await api.get("/programs", { as: open.viewer, signal: open.signal });
  const programs = listed.programs
    .filter(({ id, online }) => online && !open.member(id))
    .sort((one, other) => one.name.localeCompare(other.name));

  const programList = (close: () => void) => (
    <ul class="seat-list">
      {programs.map(({ id }, index) => (
        <li key={id}>
          <Who open={open} id={id} among={programs} />
          <Button
            kind="small"
            spoken={`${t("room.add")}: ${seatName(programs, index)}`}
            onPress={() => addMember(open, { player: id }).then(close).then(bots.close)}
          >
            {t("room.add")}
          </Button>
        </li>
      ))}
    </ul>
  );
  const bots = openSheet(t("lobby.addBot"), (close) => (
    <>
      <div class="buttons">
        {BOT_LEVELS.map((bot) => (
          <Button key={bot} onPress={() => addMember(open, { bot }).then(close)}>
            {t(`bot.${bot}`)}
          </Button>
        ))}
      </div>
      {programs.length > 0 && (
        <Button kind="small" icon="program" onPress={() => openSheet(t("invited.programs"), programList)}>
          {t("invited.programs")}
        </Button>
      )}
    </>
  ));
}

/** A host can bring a guest of their own into a closed room too. Anybody else's joins as a newcomer does. */
function addGuest(open: OpenRoom): void {
  askForGuest(
    () => open.room.value.members.map(({ id }) => id),
    (player) =>
      open.may("add_bot") && open.viewer?.id === owner.value?.id && player.id !== owner.value?.id
        ? addMember(open, { player: player.id })
        : addMember(open, {}, player),
  );
}
