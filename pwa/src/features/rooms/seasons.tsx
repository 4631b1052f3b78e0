// A room's seasons, which add up its evenings.

import { signal } from "@preact/signals";
import type { Season } from "../../api/schema";
import type { OpenRoom } from "../../state/room/open-room";
import { classes } from "../../ui/classes";
import { Field, Form, Submit, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { openSheet } from "../../ui/sheet";
import { dayOf } from "../../ui/time";
import { isolate, t } from "../../ui/words";
import { beginSeason, readSeasons } from "./requests";
import { SaveStandings } from "./SaveStandings";
import { type InRoom, Who } from "./Who";

export async function openSeasons(open: OpenRoom): Promise<void> {
  const seasons = signal((await readSeasons(open)).seasons);

  async function begin({ name, best }: Values) {
    await beginSeason(open, { name, best_of: best ? Number(best) : null });
    seasons.value = (await readSeasons(open)).seasons;
  }

  openSheet(t("season.title"), () => (
    <div class="stack past-series">
      {seasons.value.length === 0 && <p>{t("season.what")}</p>}
      {seasons.value.map((season, index) => (
        <details key={season.id} open={index === 0}>
          <summary>
            <strong>{isolate(season.name)}</strong> · {dayOf(season.started_at)}
          </summary>
          <SeasonTable open={open} season={season} />
        </details>
      ))}
      {open.may("manage") && (
        <details key={seasons.value.length} open={seasons.value.length === 0}>
          <summary>
            <strong>{t("season.new")}</strong>
          </summary>
          <Form onSubmit={begin}>
            <Field label={t("season.name")}>
              <input name="name" required maxlength={40} dir="auto" />
            </Field>
            <Field label={t("season.bestOf")}>
              <input
                name="best"
                type="number"
                inputmode="numeric"
                min={1}
                max={1000}
                placeholder={t("season.all")}
              />
            </Field>
            {seasons.value.length > 0 && <Note>{t("season.endsLast")}</Note>}
            {open.room.value.series?.status === "open" && <Note>{t("season.fromNext")}</Note>}
            <Submit>{t("room.begin")}</Submit>
          </Form>
        </details>
      )}
    </div>
  ));
}

function SeasonTable({ open, season }: InRoom & { season: Season }) {
  const { id, best_of, standings, started_at } = season;
  return (
    <div class="stack">
      {best_of && <p class="muted">{t("season.bestCount", { count: best_of })}</p>}
      {standings.length === 0 ? (
        <p>{t("room.noGamesYet")}</p>
      ) : (
        <>
          <ol class="standings" aria-label={t("room.standings")}>
            {standings.map(({ player, place, points, attended }) => (
              <li key={player} class={classes(place === 1 && "leading")}>
                <span class="standing-place">{place}</span>
                <Who
                  open={open}
                  id={player}
                  among={standings}
                  remarks={[t("season.attended", { count: attended })]}
                />
                <strong class="standing-points">
                  {points}
                  <span class="visually-hidden"> {t("room.points")}</span>
                </strong>
              </li>
            ))}
          </ol>
          <SaveStandings open={open} path={`seasons/${id}`} since={started_at} />
        </>
      )}
    </div>
  );
}
