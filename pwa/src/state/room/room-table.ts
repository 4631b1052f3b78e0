import type { Table } from "../../api/schema";
import { serverTable } from "../table/server-table";
import type { TableSource } from "../table/source";
import type { OpenRoom } from "./open-room";
import { withMemberIds } from "./people";

/** One of the round's tables, whose seats are known as the room's members also to those who only watch. */
export function roomTable(open: OpenRoom, id: string, signal: AbortSignal): TableSource {
  const source = serverTable(id, signal);
  let players: string[] = [];

  function known(table: Table) {
    // A result may still be shown when the room has moved on to another round.
    players = open.round.peek()?.tables.find((each) => each.id === id)?.players ?? players;
    return withMemberIds(table, players);
  }
  return {
    ...source,
    follow: (how, receive) =>
      source.follow(how, (items, batch) =>
        receive(
          items.map((item) => (item.type === "table" ? { ...item, table: known(item.table) } : item)),
          batch,
        ),
      ),
    at: (version, as) => source.at(version, as).then(known),
    seenFrom: (version, seat) => source.seenFrom(version, seat).then(known),
  };
}
