import { api } from "../../api/client";
import { peopleOf } from "../../state/room/people";
import type { OpenTable } from "../../state/table/open-table";
import { useLoad } from "../../ui/loading";
import { company } from "../../ui/names";

/** At a room's table that is opened by itself, as in a league, players keep the colours and numbers of the room. */
export function useCompanyOfRoom(open: OpenTable, inRoom: boolean): void {
  const { room_id } = open.table.value;
  useLoad(
    async (signal) => {
      if (inRoom || !room_id) return;
      const room = await api.get("/rooms/{room_id}", {
        as: open.viewer,
        params: { path: { room_id } },
        signal,
      });
      company.value = peopleOf(room);
      signal.addEventListener("abort", () => (company.value = []));
    },
    [room_id],
  );
}
