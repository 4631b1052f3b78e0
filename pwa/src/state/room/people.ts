import type { Member, Room, Standing } from "../../api/schema";

export type RoomPerson = Member | (Standing & { id: string });

/** The members and those who have left points behind, in the order in which they came. */
export function peopleOf({ members, series }: Room): RoomPerson[] {
  const scored = (series?.standings ?? []).map((row) => ({ ...row, id: row.player }));
  return [...members, ...scored.filter(({ id }) => !members.some((member) => member.id === id))];
}
