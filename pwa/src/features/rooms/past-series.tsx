// Reading and saving the results of past evenings, tournaments and leagues.

import { signal } from "@preact/signals";
import type { OpenRoom } from "../../state/room/open-room";
import { Button } from "../../ui/controls";
import { Note } from "../../ui/layout";
import { openSheet } from "../../ui/sheet";
import { dayOf } from "../../ui/time";
import { t } from "../../ui/words";
import { seriesName } from "./names";
import { readSeries } from "./requests";
import { SaveStandings } from "./SaveStandings";
import { StandingsList } from "./Standings";

export async function openPastSeries(open: OpenRoom): Promise<void> {
  const read = signal(await readSeries(open));

  async function readOlder(cursor: string) {
    const older = await readSeries(open, cursor);
    read.value = { ...older, series: [...read.value.series, ...older.series] };
  }

  openSheet(t("room.past"), () => {
    const { series, next } = read.value;
    const played = series.filter(({ standings }) => standings.length > 0);
    if (played.length === 0 && !next) return <Note>{t("room.noGamesYet")}</Note>;
    return (
      <div class="stack past-series">
        {played.map((each, index) => (
          <details key={each.id} open={index === 0}>
            <summary>
              <strong>{seriesName(each)}</strong> · {dayOf(each.started_at)}
            </summary>
            <div class="stack">
              <StandingsList open={open} series={each} among={each.standings} />
              <SaveStandings open={open} path={`series/${each.id}`} since={each.started_at} />
            </div>
          </details>
        ))}
        {next && <Button onPress={() => readOlder(next)}>{t("room.older")}</Button>}
      </div>
    );
  });
}
