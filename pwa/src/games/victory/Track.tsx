// The track with its pawns, where a push is chosen.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PawnMoved, Event as TableEvent } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Picture } from "../shared/art";
import { useMotion } from "../shared/motion";
import { eventsOf } from "../shared/mount";
import { Spoken } from "../shared/Spoken";
import { SeatBadge, type SeatProps, seatStyle } from "../shared/seats";
import { Course } from "./course";
import { Road } from "./Road";
import { freeSquare } from "./rules";
import type { Choice, Turn } from "./turn";

const HOP_MS = 260;
const MOST_HOPS_MS = 900;

interface Props {
  turn: Turn;
  ctx: Context;
  events?: TableEvent[];
  /** On a board, the track winds so as to fill its box. On a page, the box takes the track's shape. */
  choose?: (choice: Choice) => void;
}

export function Track({ turn, ctx, events, choose }: Props) {
  const { table, pawnMove } = turn;
  const { track, pawns } = table.state;
  const box = useRef<HTMLDivElement>(null);
  const [shape, setShape] = useState<number>();
  const course = new Course(track.goal, shape);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !choose) return;
    const measure = () => element.clientHeight > 0 && setShape(element.clientWidth / element.clientHeight);
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    return () => resizes.disconnect();
  }, []);

  useMotion(events, () => {
    const moves = eventsOf(events ?? [], "pawn_moved");
    for (const [seat, square] of pawns.entries()) {
      const first = moves.find((moved) => moved.seat === seat);
      if (first) hop(box.current, course, first, square);
    }
  });

  function pawn(square: number, seat: number) {
    const name = ctx.seatName(seat);
    const art = <Pawn table={table} seat={seat} ctx={ctx} />;
    const piece = {
      class: classes("victory-piece", square === 0 && "is-starting"),
      style: { translate: course.offset(square, seat) },
      "data-seat": seat,
    };
    return turn.mayPush(seat) ? (
      <button
        key={seat}
        type="button"
        {...piece}
        data-key={`push-${seat}`}
        aria-pressed={turn.choice.rival === seat}
        onClick={() => choose?.(turn.withRival(seat))}
      >
        {art}
        <Spoken text={t("victory.do.push", { name, square: freeSquare(pawns, seat, -1) })} />
      </button>
    ) : (
      <span key={seat} {...piece} role="img" aria-label={t("victory.pawn", { name, square })}>
        {art}
      </span>
    );
  }

  const ahead = freeSquare(pawns, table.you ?? 0, 1);
  const label = t("victory.track", {
    goal: track.goal,
    squares: track.victory_squares.join(", "),
    red: track.red_squares?.[0] ?? track.goal,
  });
  return (
    <div
      ref={box}
      class="victory-course"
      style={{ "--ratio": course.ratio, "--columns": course.columns, "--rows": course.rows }}
      role="group"
      aria-label={label}
    >
      <div class="victory-track">
        <Road track={track} course={course} />
        <div>
          {pawnMove && (
            <button
              type="button"
              class="victory-piece"
              style={{ translate: course.offset(ahead, 0) }}
              data-key="ahead"
              aria-label={t("victory.do.advance", { square: ahead })}
              aria-pressed={turn.choice.rival === undefined}
              onClick={() => choose?.({})}
            />
          )}
          {pawns.map(pawn)}
          {pawnMove && (
            <span
              class="victory-piece is-ghost"
              style={{ translate: course.offset(pawnMove.square, pawnMove.seat) }}
            >
              <Pawn table={table} seat={pawnMove.seat} ctx={ctx} />
            </span>
          )}
        </div>
      </div>
    </div>
  );
}

function Pawn(props: SeatProps) {
  return (
    <span class="victory-pawn" style={seatStyle(props.seat, props.ctx)}>
      <Picture id="victory-pawn" />
      <SeatBadge {...props} />
    </span>
  );
}

function hop(box: Element | null, course: Course, { seat, from_square: from }: PawnMoved, to: number) {
  const piece = box?.querySelector(`[data-seat="${seat}"]`);
  if (!piece || from === to) return;
  const hops = Math.abs(to - from);
  const squares = Array.from({ length: hops + 1 }, (_, hop) => from + hop * Math.sign(to - from));
  const timing = { duration: Math.min(MOST_HOPS_MS, HOP_MS * (hops + 1)), delay: 350 };
  const translate = squares.map((square) => course.offset(square, seat));
  piece.animate({ translate }, { ...timing, fill: "backwards", easing: "ease-in-out" });
  piece.firstElementChild?.animate({ scale: [1, 1.5, 1] }, timing);
}
