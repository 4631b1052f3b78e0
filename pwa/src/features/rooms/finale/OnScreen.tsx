// The finale on a TV, which has the whole screen until the evening is well over or the next one begins.

import { signal } from "@preact/signals";
import { serverNow } from "../../../api/clock";
import type { Series } from "../../../api/schema";
import type { OpenRoom } from "../../../state/room/open-room";
import { isSettled } from "../../../state/room/round";
import { Button } from "../../../ui/controls";
import { useTick } from "../../../ui/time";
import { t } from "../../../ui/words";
import { roomName } from "../names";
import type { InRoom } from "../Who";
import { Finale } from "./Finale";

/** After this, a TV is more use with the way in on it. */
const SHOWN_MS = 3_600_000;
const CHECK_MS = 60_000;

/** What has been asked of this screen, about one series. */
const asked = signal<{ series: string; isShown: boolean } | null>(null);

/** The series whose finale this screen shows now. */
export function useFinale(open: OpenRoom): Series | null {
  useTick(CHECK_MS);
  const { series, voting } = open.room.value;
  if (!open.onScreen || voting || !series?.ended_at || !isSettled(series) || series.standings.length === 0)
    return null;
  if (asked.value?.series === series.id) return asked.value.isShown ? series : null;
  return serverNow() - Date.parse(series.ended_at) < SHOWN_MS ? series : null;
}

export function FinaleOnScreen({ open, series }: InRoom & { series: Series }) {
  return (
    <main class="on-screen whole-screen">
      <h1 class="visually-hidden">{roomName(open.room.value)}</h1>
      <Finale open={open} series={series}>
        <Button kind="small" onPress={() => (asked.value = { series: series.id, isShown: false })}>
          {t("room.toRoom")}
        </Button>
      </Finale>
    </main>
  );
}

export function ShowFinale({ series }: { series: Series }) {
  return (
    <Button kind="small" icon="crown" onPress={() => (asked.value = { series: series.id, isShown: true })}>
      {t("room.podium")}
    </Button>
  );
}
