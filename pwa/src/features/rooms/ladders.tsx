// Each game's ladder, with every member's rating over time.

import type { Rating } from "../../api/schema";
import { allGames } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { Note } from "../../ui/layout";
import { openSheet } from "../../ui/sheet";
import { dayOf } from "../../ui/time";
import { t } from "../../ui/words";
import { readRatings } from "./requests";
import { type InRoom, Who } from "./Who";

const NEWCOMER = 1500;
const HEIGHT = 100;

export async function openLadders(open: OpenRoom): Promise<void> {
  const { ratings } = await readRatings(open);
  openSheet(t("room.ladders"), () => (
    <>
      {ratings.length === 0 && <p>{t("room.noGamesYet")}</p>}
      {allGames().map(({ id, name }) => (
        <Ladder key={id} open={open} title={name} rungs={ratings.filter(({ game }) => game === id)} />
      ))}
      <Note>{t("room.ladderRule")}</Note>
    </>
  ));
}

function Ladder({ open, title, rungs }: InRoom & { title: string; rungs: Rating[] }) {
  if (rungs.length === 0) return null;
  const all = [NEWCOMER, ...rungs.flatMap(({ history }) => history.map(({ rating }) => rating))];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  return (
    <>
      <h3>{title}</h3>
      <ol class="standings ladder">
        {rungs.map((rung) => (
          <li key={rung.player}>
            <span class="standing-place">{rung.place}</span>
            <Who
              open={open}
              id={rung.player}
              among={rungs}
              remarks={[t("room.played", { count: rung.played }), rung.provisional && t("room.provisional")]}
            />
            <strong class="standing-points">{`${rung.rating}${rung.provisional ? "?" : ""}`}</strong>
            <Chart rung={rung} low={low} high={high} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** One step for each game. A ladder's charts share their scale, and the dotted line is where everybody begins. */
function Chart({ rung: { history, played }, low, high }: { rung: Rating; low: number; high: number }) {
  const values = [...(history.length === played ? [NEWCOMER] : []), ...history.map(({ rating }) => rating)];
  const y = (rating: number) => (HEIGHT * (high - rating)) / (high - low || 1);
  const width = values.length - 1;
  const [since, until] = [history[0], history[history.length - 1]].map(({ at }) => dayOf(at));
  return (
    <div class="rating-chart">
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("room.chart", { from: values[0], to: values[width] })}
      >
        <path class="start" d={`M0 ${y(NEWCOMER)}H${width}`} />
        <polyline points={values.map((rating, step) => `${step},${y(rating)}`).join(" ")} />
      </svg>
      <small>{since}</small>
      {until !== since && <small>{until}</small>}
    </div>
  );
}
