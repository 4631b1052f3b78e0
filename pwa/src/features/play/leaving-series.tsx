// Whoever leaves a table of a tournament or a league may mean to leave its later rounds too.

import { ApiError, api } from "../../api/client";
import type { Series } from "../../api/schema";
import type { OpenTable } from "../../state/table/open-table";
import type { LocalSeat } from "../../state/table/phone";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { closedWith, type Scene } from "./scene";

interface Entry {
  room_id: string;
  series: Series;
}

interface Question extends Entry {
  label: string;
  warning: string;
  /** Leaves the table, for that page. */
  leave: (to?: string) => Promise<void>;
}

/** The table's series, if it has rounds to come that would seat this player. */
export async function entryAt(
  { id, table, signal }: OpenTable,
  { player }: LocalSeat,
): Promise<Entry | null> {
  const { room_id } = table.value;
  if (!room_id) return null;
  const room = await api
    .get("/rooms/{room_id}", { as: player, params: { path: { room_id } }, signal })
    .catch((error) => (error instanceof ApiError ? null : Promise.reject(error)));
  const series = [room?.series, room?.league].find((each) => each?.round?.tables.some((at) => at.id === id));
  const hasMore = series?.status === "open" && (series.round?.number ?? 0) < (series.games?.length ?? 0);
  return hasMore ? { room_id, series } : null;
}

export function askAboutSeries(scene: Scene, who: LocalSeat, question: Question): void {
  const { room_id, series, label, warning, leave } = question;
  const kind = series.pace === "live" ? "tournament" : "league";
  const as = scene.open.phone.address(who);

  async function withdraw() {
    const params = { path: { room_id, member_id: as.id } };
    const body = { playing: false, series_id: series.id };
    await api.patch("/rooms/{room_id}/members/{member_id}", { as, params, body });
    await leave();
  }
  const sheet = openSheet(label, (close) => (
    <>
      <p>{warning}</p>
      <p>{t(`leave.${kind}.question`)}</p>
      {/* A tournament deals those who are here, so they wait in its room. */}
      <Button kind="primary" onPress={() => leave(kind === "tournament" ? `/room/${room_id}#room` : "/")}>
        {t("leave.onlyGame")}
      </Button>
      <Button kind="danger" onPress={withdraw}>
        {t(`leave.${kind}`)}
      </Button>
      <Button onPress={close}>{t("action.cancel")}</Button>
    </>
  ));
  closedWith(scene.signal, sheet);
}
