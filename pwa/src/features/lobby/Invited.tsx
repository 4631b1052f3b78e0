// Who has been invited to a lobby, and the rivals and programs that its host could invite.

import { api } from "../../api/client";
import { pageVisible } from "../../api/link";
import type { Profile } from "../../api/schema";
import { opponents } from "../../state/opponents";
import type { OpenTable } from "../../state/table/open-table";
import { Blockable } from "../../ui/blocking";
import { Button, IconButton } from "../../ui/controls";
import type { IconName } from "../../ui/icons";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import { Nameplate } from "../../ui/people";
import { recordInWords } from "../../ui/record-in-words";
import { openSheet } from "../../ui/sheet";
import { useTick } from "../../ui/time";
import { t } from "../../ui/words";
import { invite, whoMay, withdraw } from "./requests";

const LOOK_FOR_PROGRAMS_MS = 30_000;

type Candidate = { person: Pick<Profile, "id" | "name" | "avatar">; remark: string };

/** Rows for the list of seats. */
export function InvitedRows({ open }: { open: OpenTable }) {
  const { seats } = open.table.value;
  // The news that somebody sat down may come before the news that their invitation has ended.
  const invitations = open.invitations.value.filter(
    ({ to }) => !seats.some(({ player }) => player === to.id),
  );
  const people = [...seats, ...invitations.map(({ to }) => to)];
  return (
    <>
      {invitations.map(({ id, from, declined }, row) => {
        const index = seats.length + row;
        const sender = open.phone.seated.value.find(({ player }) => player.id === from.id)?.player;
        const as = !declined && (sender ?? whoMay(open, "close"));
        return (
          <li key={id} class="invited">
            <Blockable people={people} index={index}>
              <Nameplate
                people={people}
                index={index}
                remarks={[t(declined ? "invited.declined" : "invited.waiting")]}
              />
            </Blockable>
            {as && (
              <IconButton
                icon="close"
                label={t("invited.withdraw", { name: seatName(people, index) })}
                onPress={() => withdraw(open, id, as)}
              />
            )}
          </li>
        );
      })}
    </>
  );
}

/** Each list waits behind its button, so that no stranger's name stands in the lobby. */
export function InviteButtons({ open }: { open: OpenTable }) {
  const host = whoMay(open, "seat");
  const { game } = open.table.value;
  const tick = useTick(LOOK_FOR_PROGRAMS_MS);
  const { value: rivals = [] } = useLoad(
    async (signal) => (host && !open.onScreen ? opponents(host, game, signal) : []),
    [host?.id],
  );
  const { value: listed } = useLoad(
    async (signal) => host && api.get("/programs", { as: host, signal }),
    [host?.id, pageVisible.value && tick],
  );
  const programs = (listed?.programs ?? [])
    .filter(({ online, games }) => online && games.includes(game))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <>
      <InviteButton
        open={open}
        label={t("invited.rival")}
        icon="plus"
        candidates={rivals.map((person) => ({ person, remark: recordInWords(person) }))}
      />
      <InviteButton
        open={open}
        label={t("invited.programs")}
        icon="program"
        candidates={programs.map((person) => ({ person, remark: t("player.program") }))}
      />
      <InviteButton
        open={open}
        label={t("invited.letBack")}
        icon="undo"
        candidates={open.removed.value.map((person) => ({ person, remark: t("invited.removed") }))}
      />
    </>
  );
}

function InviteButton(props: { open: OpenTable; label: string; icon: IconName; candidates: Candidate[] }) {
  const { open, label, icon } = props;
  const asked = [
    ...open.table.value.seats.map(({ player }) => player),
    ...open.invitations.value.map(({ to }) => to.id),
  ];
  const candidates = props.candidates.filter(({ person }) => !asked.includes(person.id));
  if (candidates.length === 0) return null;
  const people = candidates.map(({ person }) => person);

  const list = (close: () => void) => (
    <ul class="seat-list">
      {candidates.map(({ person, remark }, index) => (
        <li key={person.id}>
          <Blockable people={people} index={index}>
            <Nameplate people={people} index={index} remarks={[remark]} />
          </Blockable>
          <Button
            kind="small"
            spoken={`${t("invited.invite")}: ${seatName(people, index)}`}
            onPress={() => invite(open, person.id).then(close)}
          >
            {t("invited.invite")}
          </Button>
        </li>
      ))}
    </ul>
  );
  return (
    <Button kind="small" icon={icon} onPress={() => openSheet(label, list)}>
      {label}
    </Button>
  );
}
