import type { Member, Room, Standing, Table } from "../../api/schema";

export type RoomPerson = Member | (Standing & { id: string });

/** The members and those who have left points behind, in the order in which they came. */
export function peopleOf({ members, series }: Room): RoomPerson[] {
  const scored = (series?.standings ?? []).map((row) => ({ ...row, id: row.player }));
  const byId = new Map([...scored, ...members].map((person) => [person.id, person]));
  return series?.arrivals.flatMap((id) => byId.get(id) ?? []) ?? members;
}

/**
 * Only those who sit at a table are told its players' ids, and two of one name cannot be told apart without them.
 *
 * @param players the room's own list for that table, by seat
 */
export function withMemberIds(table: Table, players: readonly string[]): Table {
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, id: players[seat.seat] })) };
}
