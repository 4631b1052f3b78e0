import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { pageVisible } from "../../api/link";
import { showBadge } from "../../state/device/badge";
import { owner } from "../../state/me";
import type { OpenTable } from "../../state/table/open-table";
import { useLoad } from "../../ui/loading";

/**
 * At a table by turns that does not wait for this phone, the id of another that does. My tables are asked for
 * once a look, so that a move stays one request. The app's badge is brought up to date on the way.
 */
export function useNextTable({ id, table, phone }: OpenTable): string | undefined {
  const { options, to_act, seats } = table.value;
  const isAwaited = phone.seated.value.some(({ seat }) => to_act.includes(seat) && !seats[seat].stand_in);
  const isWanted = options.pace === "async" && phone.seated.value.length > 0 && pageVisible.value;
  const { value: mine } = useLoad(
    async (signal) => (isWanted ? api.get("/me/tables", { as: owner.peek(), signal }) : null),
    [isWanted],
  );
  const others = mine?.tables.filter((other) => other.id !== id);

  useEffect(() => {
    if (others) showBadge([...others, { your_turn: isAwaited }]);
  }, [mine, isAwaited]);
  return isAwaited ? undefined : others?.find((other) => other.your_turn)?.id;
}
