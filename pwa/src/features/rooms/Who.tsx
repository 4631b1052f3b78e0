// A room's people, by id.

import type { OpenRoom } from "../../state/room/open-room";
import { Blockable } from "../../ui/blocking";
import { idOf, type Person, seatName } from "../../ui/names";
import { type Among, Avatar, Nameplate, type Remark } from "../../ui/people";
import { listOf } from "../../ui/words";

/** Somebody who has left the room with no points is no longer named by it. */
const GONE: Among = { people: [{ name: "", deleted: true }], index: 0 };

export interface InRoom {
  open: OpenRoom;
}

interface Props extends InRoom {
  id: string;
  /** For those who may no longer be among the room's people, or were numbered otherwise then. */
  among?: readonly Person[];
}

/** A nameplate. On a phone, a tap on it offers Block. */
export function Who({ open, id, among, remarks }: Props & { remarks?: Remark[] }) {
  const found = find(among ?? open.people.value, id);
  const plate = <Nameplate {...found} remarks={remarks} />;
  return open.onScreen ? plate : <Blockable {...found}>{plate}</Blockable>;
}

export function Picture({ open, id }: Props) {
  return <Avatar {...personAt(open, id)} />;
}

export function personAt(open: OpenRoom, id: string): Among {
  return find(open.people.value, id);
}

/** One name, or a list of them. */
export function namesOf(open: OpenRoom, some: readonly Person[]): string {
  const found = some.map((person) => find(open.people.value, idOf(person)));
  return listOf(found.map(({ people, index }) => seatName(people, index)));
}

function find(people: readonly Person[], id: string | null): Among {
  const index = people.findIndex((person) => idOf(person) === id);
  return index < 0 ? GONE : { people, index };
}
