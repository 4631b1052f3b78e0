// The end of a series: the podium, and everybody's award, built up from the last place to the first.

import type { ComponentChildren } from "preact";
import type { Series } from "../../../api/schema";
import { loadGame } from "../../../games/catalogue";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { useLoad } from "../../../ui/loading";
import { t } from "../../../ui/words";
import { seriesName } from "../names";
import { type InRoom, namesOf, Picture, Who } from "../Who";
import { awardInWords, entrances, headline, NAMES_ON_A_STEP, rowsFor, stepsOf } from "./honours";
import { drawPicture } from "./picture";
import "./finale.css";

type Props = InRoom & { series: Series };

/** Its children are more buttons. */
export function Finale({ open, series, children }: Props & { children?: ComponentChildren }) {
  const games = [...new Set(series.standings.flatMap(({ award }) => award?.game ?? []))];
  // An award's words come with its game.
  const { value: hasWords } = useLoad(() => Promise.allSettled(games.map(loadGame)), [games.join()]);
  const [appears, rows] = [entrances(series), rowsFor(series.standings.length)];
  const inRow = rows.flatMap((count) => Array<number>(count).fill(count));
  return (
    <section class="finale felt" style={{ "--rows": rows.length, "--columns": rows[0] }}>
      <Podium open={open} series={series} />
      <ol class="standings awards" aria-label={t("room.standings")}>
        {series.standings.map((row, index) => {
          const award = hasWords && awardInWords(row);
          return (
            <li
              key={row.player}
              class={classes(row.place === 1 && "leading")}
              style={{ "--appears": appears.get(row.place), "--in-row": inRow[index] }}
            >
              <div>
                <span class="standing-place">{row.place}</span>
                <Who open={open} id={row.player} />
                <strong class="standing-points">
                  {row.points}
                  <span class="visually-hidden"> {t("room.points")}</span>
                </strong>
                {award && (
                  <p class="award">
                    {award.title && <b>{award.title}</b>} <span>{award.deed}</span>
                  </p>
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {!open.byKey && (
        <div class="buttons">
          {hasWords && <PictureButtons open={open} series={series} />}
          {children}
        </div>
      )}
    </section>
  );
}

function Podium({ open, series }: Props) {
  const [steps, appears] = [stepsOf(series), entrances(series)];
  return (
    <div class="room-podium">
      <p>{seriesName(series)}</p>
      <h2 style={{ "--appears": appears.get(1), "--winners": steps[0].rows.length }}>
        {headline(steps[0].rows.map((row) => namesOf(open, [row])))}
      </h2>
      <ol aria-label={t("room.podium")}>
        {steps.map(({ place, rows }) => (
          <li
            key={place}
            data-place={place}
            style={{ "--place": place, "--appears": appears.get(place), "--faces": rows.length }}
          >
            {place === 1 && <Icon name="crown" />}
            <div class="step-faces">
              {rows.map(({ player }) => (
                <Picture key={player} open={open} id={player} />
              ))}
            </div>
            <strong class={classes(rows.length > NAMES_ON_A_STEP && "visually-hidden")}>
              {namesOf(open, rows)}
            </strong>
            <span class="step">{place}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function PictureButtons({ open, series }: Props) {
  const name = `tableside-${series.started_at.slice(0, 10)}.png`;
  const asFile = (parts: Blob[]) => new File(parts, name, { type: "image/png" });

  async function save() {
    const href = URL.createObjectURL(await drawPicture(open, series));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
  async function share() {
    const files = [asFile([await drawPicture(open, series)])];
    // It rejects when its sheet is closed.
    await navigator.share({ files }).catch(() => null);
  }
  return (
    <>
      <Button kind="small" icon="download" onPress={save}>
        {t("finale.save")}
      </Button>
      {!open.onScreen && navigator.canShare?.({ files: [asFile([])] }) && (
        <Button kind="small" icon="share" onPress={share}>
          {t("finale.share")}
        </Button>
      )}
    </>
  );
}
