// The standings, which move to their new places, and the podium at the end.

import type { Series, Standing } from "../../api/schema";
import { columnHeight, movements, progressOf } from "../../state/room/standings";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/icons";
import { Card } from "../../ui/layout";
import { t } from "../../ui/words";
import { seriesName } from "./names";
import { type InRoom, namesOf, Picture, Who } from "./Who";
import "./standings.css";

const PODIUM_PLACES = [1, 2, 3];
const NAMES_ON_A_STEP = 3;
const ROWS_ON_A_SCREEN = 8;

type Props = InRoom & { series: Series };

export function Standings({ open }: InRoom) {
  const { series } = open.room.value;
  if (!series || series.standings.length === 0) return null;
  const isOver = series.status === "finished";
  return (
    <Card class={classes("room-standings", isOver && "over")}>
      {isOver ? <Podium open={open} series={series} /> : <h2>{t("room.standings")}</h2>}
      {/* Drawn afresh after each game, so that its rows move again. */}
      <StandingsList
        key={progressOf(series)}
        open={open}
        series={series}
        earlier={open.earlier.value}
        height={open.onScreen ? ROWS_ON_A_SCREEN : undefined}
      />
    </Card>
  );
}

interface ListProps extends Props {
  /** Where the rows move from. */
  earlier?: Standing[];
  /** The rows that a column should hold. */
  height?: number;
  among?: Standing[];
}

export function StandingsList({
  open,
  series: { standings },
  earlier = standings,
  height,
  among,
}: ListProps) {
  const rows = columnHeight(standings.length, height ?? standings.length);
  const moved = movements(standings, earlier, rows);
  return (
    <ol
      class={classes(
        "standings",
        standings.length > rows && "in-columns",
        standings.length > 2 * rows && "crowded",
      )}
      style={{ "--rows": rows }}
      aria-label={t("room.standings")}
    >
      {standings.map(({ player, place, points, played, won }, index) => {
        const { gained, across, down } = moved[index];
        const record = played > 0 ? t("room.record", { won, count: played }) : t("room.bye");
        return (
          <li
            key={player}
            class={classes(place === 1 && "leading")}
            style={{ "--across": across, "--down": down }}
          >
            <span class="standing-place">{place}</span>
            <Who open={open} id={player} among={among} remarks={[record]} />
            {gained > 0 && <span class="chip gold gained">+{gained}</span>}
            <strong class="standing-points">
              {points}
              <span class="visually-hidden"> {t("room.points")}</span>
            </strong>
          </li>
        );
      })}
    </ol>
  );
}

function Podium({ open, series }: Props) {
  const at = (place: number) => series.standings.filter((row) => row.place === place);
  return (
    <div class="room-podium felt" style={{ "--winners": at(1).length }}>
      <p>{seriesName(series)}</p>
      <h2>{t("room.winners", { names: namesOf(open, at(1)), count: at(1).length })}</h2>
      <ol aria-label={t("room.podium")}>
        {PODIUM_PLACES.filter((place) => at(place).length > 0).map((place) => (
          <li key={place} data-place={place} style={{ "--place": place }}>
            {place === 1 && <Icon name="crown" />}
            <div class="step-faces">
              {at(place).map(({ player }) => (
                <Picture key={player} open={open} id={player} />
              ))}
            </div>
            <strong class={classes(at(place).length > NAMES_ON_A_STEP && "visually-hidden")}>
              {namesOf(open, at(place))}
            </strong>
            <span class="step">{place}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
