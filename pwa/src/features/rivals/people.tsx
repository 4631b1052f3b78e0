// How people are named and listed away from a table.

import type { Opponent } from "../../state/opponents";
import { asSeen, seatName } from "../../ui/names";
import { Nameplate } from "../../ui/people";

export type Numbered<Somebody> = Somebody & { namesake?: number };

/** Namesakes are numbered by their ids, so that a number stays when the list is put in another order. */
export function numbered<Somebody extends Opponent>(people: Somebody[]): Numbered<Somebody>[] {
  return people.map((person) => {
    const namesakes = people.filter(({ name }) => asSeen(name) === asSeen(person.name)).map(({ id }) => id);
    const ids = [...new Set(namesakes)].sort();
    return ids.length > 1 ? { ...person, namesake: ids.indexOf(person.id) + 1 } : person;
  });
}

export function nameOf(person: Numbered<Opponent>): string {
  return seatName([person], 0);
}

export function PersonPlate({ person, remark }: { person: Numbered<Opponent>; remark?: string }) {
  return <Nameplate people={[person]} index={0} remarks={[remark]} />;
}
