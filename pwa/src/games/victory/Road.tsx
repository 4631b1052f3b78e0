import type { Track } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { Use } from "../shared/art";
import { type Course, SQUARE } from "./course";

const BOX = { x: -40, y: -40, width: 80, height: 80 };

/** The track without its pawns. */
export function Road({ track, course }: { track: Track; course: Course }) {
  const squares = Array.from({ length: track.goal }, (_, index) => index + 1);
  const points = [-1, 0, ...squares].map((square) => course.centre(square).join(",")).join(" ");
  const viewBox = `0 0 ${course.columns * SQUARE.width} ${course.rows * SQUARE.height}`;
  return (
    <svg class="victory-road" viewBox={viewBox} aria-hidden="true">
      <polyline class="victory-kerb" points={points} />
      <polyline class="victory-lane" points={points} />
      <path class="victory-go" d="M55 40l22 20-22 20M90 40l22 20-22 20M125 40l22 20-22 20" />
      {squares.map((square) => (
        <Square key={square} square={square} track={track} course={course} />
      ))}
    </svg>
  );
}

function Square({ square, track, course }: { square: number; track: Track; course: Course }) {
  const isRed = track.red_squares?.includes(square);
  const isVictory = track.victory_squares.includes(square);
  const isGoal = square === track.goal;
  return (
    <g
      class={classes("victory-square", isRed && "is-red", isVictory && "is-victory", isGoal && "is-goal")}
      transform={`translate(${course.centre(square).join(" ")})`}
    >
      {/* Red squares are the only ones with corners, for those who cannot tell red. */}
      <rect {...BOX} rx={isRed ? 9 : 40} />
      {isVictory && <Use id="victory-emblem" {...BOX} />}
      {isGoal && <Use id="victory-flag" x={-30} y={-29} width={58} height={58} />}
      {!isVictory && !isGoal && <text y={14}>{square}</text>}
    </g>
  );
}
