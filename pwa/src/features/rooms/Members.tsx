// Who is in the room, and the ways to add to them, sit out and leave.

import { api } from "../../api/client";
import type { Member } from "../../api/schema";
import { BOT_LEVELS } from "../../games/catalogue";
import { owner } from "../../state/me";
import type { OpenRoom } from "../../state/room/open-room";
import { reasonOut } from "../../state/room/round";
import { classes } from "../../ui/classes";
import { Button, IconButton } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { seatName } from "../../ui/names";
import { confirmFirst, openSheet, type Sheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { askForGuest } from "../identity/guest-sheet";
import { addMember, changeMember, ownPlayer, removeMember, setPlaying } from "./requests";
import { type InRoom, namesOf, Who } from "./Who";

export function Members({ open }: InRoom) {
  const { members } = open.room.value;
  const here = members.filter(({ here }) => here).length;
  return (
    <Card class="lobby-players room-members">
      <h2>
        {t("room.members")}{" "}
        <small>{here < members.length ? t("room.hereCount", { here, of: members.length }) : here}</small>
      </h2>
      <OnSpare open={open} />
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
  const { id, host, guest, one_game } = member;
  const own = ownPlayer(open, id);
  const [isOwn, reason] = [Boolean(own), reasonOut(open.room.value, member)];
  const remarks = [
    isOwn && t(own?.id === owner.value?.id ? "lobby.you" : "lobby.onThisPhone"),
    host && t("lobby.host"),
    reason && t(`room.out.${reason}`),
    member.spare && t("room.onSpare"),
  ];
  const hasMore = !open.onScreen && (open.may("manage") || (isOwn ? guest : open.may("seat")));
  const name = namesOf(open, [member]);
  return (
    <li class={classes(reason && "sitting-out")} data-meaning={id}>
      <Who open={open} id={id} remarks={remarks} />
      {hasMore && (
        <IconButton
          icon="menu"
          label={t("room.about", { name })}
          onPress={() => openSheet(name, (close) => <MemberActions open={open} id={id} close={close} />)}
        />
      )}
      {isOwn && (
        <div class="buttons">
          <PlayingButton open={open} member={member} kind="small" />
          {one_game && <StayOutButton open={open} member={member} kind="small" />}
        </div>
      )}
    </li>
  );
}

type ButtonProps = InRoom & { member: Member; kind?: string; onDone?: () => void };

function PlayingButton({ open, member, kind, onDone }: ButtonProps) {
  return (
    <Button kind={kind} onPress={() => setPlaying(open, member.id, !member.playing).then(onDone)}>
      {t(member.playing ? "room.sitOut" : "room.dealIn")}
    </Button>
  );
}

function StayOutButton({ open, member, kind, onDone }: ButtonProps) {
  return (
    <Button kind={kind} onPress={() => changeMember(open, member.id, { playing: false }).then(onDone)}>
      {t("room.stayOut")}
    </Button>
  );
}

/** On a member's own phone, once it is charged. */
export function OnSpare({ open }: InRoom) {
  const lent = open.mine.value.filter(({ id }) => ![null, id].includes(open.member(id)?.spare ?? null));
  return (
    <>
      {lent.map((player) => (
        <div key={player.id} class="stack">
          <p>{t("room.playsOnSpare", { name: namesOf(open, [player]) })}</p>
          <Button kind="gold small" onPress={() => addMember(open, {}, player)}>
            {t("room.playHere")}
          </Button>
        </div>
      ))}
    </>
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
      {(isOwn || open.may("manage")) && member.one_game && (
        <StayOutButton open={open} member={member} onDone={close} />
      )}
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
    () => open.room.value.members.flatMap(({ id, spare }) => [id, spare ?? id]),
    (player) =>
      open.may("add_bot") && open.viewer?.id === owner.value?.id && player.id !== owner.value?.id
        ? addMember(open, { player: player.id })
        : addMember(open, {}, player),
  );
}
