// Each seat's chance to win, from the first move to the last.

import type { Chances, Decision, Seat } from "../../api/schema";
import { colourOf, seatName } from "../../ui/names";
import { t } from "../../ui/words";
import { apart } from "./findings";

const LEFT = 34;
const TOP = 12;
const WIDTH = 276;
const HEIGHT = 140;
/** By seat, so that no line is told by its colour alone. */
const DASHES = ["none", "7 3", "1 4", "9 3 1 3", "4 5", "12 5"];

interface Props {
  seats: Seat[];
  chances: Chances[];
  /** Lists of decisions, each numbered from 1. */
  marked: Decision[][];
}

export function Chart({ seats, chances, marked }: Props) {
  const last = Math.max(chances.length - 1, 1);
  const x = (along: number) => LEFT + WIDTH * along;
  const y = (chance: number) => TOP + HEIGHT * (1 - chance);

  const marks = marked.flatMap((decisions) => {
    const points = decisions.map(({ version }) => chances.findLastIndex((each) => each.version <= version));
    return apart(points.map((point) => point / last)).map((along, rank) => {
      const { seat, version } = decisions[rank];
      return (
        <g
          key={version}
          class="chart-mark"
          transform={`translate(${x(along)} ${y(chances[points[rank]].by_seat[seat])})`}
        >
          <circle r={8} />
          <text y={4}>{rank + 1}</text>
        </g>
      );
    });
  });

  return (
    <div class="chart">
      <svg viewBox="0 0 320 164" role="img" aria-label={inWords(seats, chances)}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="chart-rule" d={`M${LEFT} ${y(chance)}h${WIDTH}`} />
            <text class="chart-scale" x={LEFT - 4} y={y(chance) + 3}>
              {chance * 100}%
            </text>
          </g>
        ))}
        {seats.map(({ seat }) => {
          const points = chances.map(({ by_seat }, index) => `${x(index / last)},${y(by_seat[seat])}`);
          return <Line key={seat} seats={seats} seat={seat} points={points} />;
        })}
        {marks}
      </svg>
      <ul>
        {seats.map(({ seat }) => (
          <li key={seat}>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <Line seats={seats} seat={seat} points={["1,4", "27,4"]} />
            </svg>
            <bdi>{seatName(seats, seat)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Line({ seats, seat, points }: { seats: Seat[]; seat: number; points: string[] }) {
  const style = { stroke: colourOf(seats, seat), strokeDasharray: DASHES[seat] };
  return <polyline class="chart-line" points={points.join(" ")} style={style} />;
}

function inWords(seats: Seat[], chances: Chances[]): string {
  const sentences = seats.map(({ seat }) => {
    const [start, middle, end] = [0, chances.length >> 1, chances.length - 1].map((index) =>
      Math.round(100 * chances[index].by_seat[seat]),
    );
    return t("review.chances.spoken", { name: seatName(seats, seat), start, middle, end });
  });
  return sentences.join(" ");
}
