// The standings, which move to their new places, and on a phone the finale that ends them.

import type { Series, Standing } from "../../api/schema";
import { isSettled } from "../../state/room/round";
import { cellsFor, columnsOnScreen, movements, progressOf } from "../../state/room/standings";
import { classes } from "../../ui/classes";
import { Card } from "../../ui/layout";
import { t } from "../../ui/words";
import { Finale } from "./finale/Finale";
import { ShowFinale } from "./finale/OnScreen";
import { type InRoom, Who } from "./Who";
import "./standings.css";

type Props = InRoom & { series: Series };

export function Standings({ open }: InRoom) {
  const { series } = open.room.value;
  if (!series || series.standings.length === 0) return null;
  const isOver = isSettled(series);
  if (isOver && !open.onScreen) return <Finale open={open} series={series} />;
  return (
    <Card class="room-standings" title={t("room.standings")}>
      {/* Drawn afresh after each game, so that its rows move again. */}
      <StandingsList
        key={progressOf(series)}
        open={open}
        series={series}
        earlier={open.earlier.value}
        columns={open.onScreen ? columnsOnScreen(series.standings.length) : 1}
      />
      {isOver && !open.byKey && <ShowFinale series={series} />}
    </Card>
  );
}

interface ListProps extends Props {
  /** Where the rows move from. */
  earlier?: Standing[];
  columns?: number;
  among?: Standing[];
}

export function StandingsList({
  open,
  series: { standings },
  earlier = standings,
  columns = 1,
  among,
}: ListProps) {
  const cells = cellsFor(standings.length, columns);
  const moved = movements(standings, earlier, cells);
  return (
    <ol
      class={classes("standings", columns > 1 && "in-columns", columns > 2 && "crowded")}
      aria-label={t("room.standings")}
    >
      {standings.map(({ player, place, points, played, won }, index) => {
        const { gained, across, down } = moved[index];
        const record = played > 0 ? t("room.record", { won, count: played }) : t("room.noGame");
        return (
          <li
            key={player}
            class={classes(place === 1 && "leading")}
            style={{
              gridArea: `${cells[index].row + 1} / ${cells[index].column + 1}`,
              "--across": across,
              "--down": down,
            }}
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
