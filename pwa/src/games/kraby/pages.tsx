// What is drawn of Kraby away from its board: the rules, the count at the end, and the hands in a replay.

import { Fragment, type HTMLAttributes } from "preact";
import type { KrabyGroup, Event as TableEvent } from "../../api/schema.d";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { RuleCards, ScoreRows } from "../shared/pages";
import { Spoken } from "../shared/Spoken";
import { signed } from "../shared/text";
import { ColourSum, cellClasses, Figure, Points, Ship, Tile } from "./pieces";
import {
  type Cell,
  type Colour,
  cellsOf,
  type Grid,
  type KrabyTable,
  middleOf,
  POINTS_BY_SIZE,
  sameCell,
} from "./rules";
import { creature } from "./words";

const LEGEND: Record<string, string> = { "@": "island", b: "blue", g: "green", o: "orange", p: "pink" };
const MARKS: Record<string, object> = {
  ">": { "data-from": "left" },
  "<": { "data-from": "right" },
  x: { "data-shut-in": "" },
};

export function howTo() {
  const pictures = {
    slide: <Diagram rows={[".......", "...g...", ">>o@b..", "...p..."]} />,
    groups: POINTS_BY_SIZE.slice(1).map((points, index) => (
      <span key={points} class="kraby-stack">
        {Array.from({ length: index + 1 }, (_, tile) => (
          <Tile key={tile} content="orange" />
        ))}
        <Points points={points} />
      </span>
    )),
    claim: (
      <span class="kraby-example">
        <Ship cargo={[null, "green", "orange"]} />
      </span>
    ),
    gaps: <Diagram rows={[".@bb...", ".gxo...", ".g.....", ".pp<<<<"]} />,
  };
  return <RuleCards game="kraby" pictures={pictures} />;
}

/** The full board with each group's points, each colour's sum, and what the ships made of them. */
export function breakdown(table: KrabyTable, ctx: Context) {
  if (!table.result) return <div />;
  const { values, holds, groups } = table.result;

  function cargo(seat: number) {
    if (holds[seat].length === 0) return t("kraby.no_cargo");
    return holds[seat].map(({ colour, value, hold, points }) => (
      <span key={hold} class="kraby-cargo">
        <Figure colour={colour} />
        <Spoken text={creature(colour)} />
        {`${signed(value)} × ${hold} = ${signed(points)}`}
      </span>
    ));
  }

  return (
    <div class="tally kraby">
      <StillSea board={table.state.board} groups={groups} />
      <ul class="kraby-sums">
        {Object.keys(values).map((colour) => (
          <li key={colour}>
            <ColourSum colour={colour} groups={groups} />
          </li>
        ))}
      </ul>
      <ScoreRows table={table} ctx={ctx} detail={cargo} />
    </div>
  );
}

export function hands(events: TableEvent[]) {
  const held: Colour[][] = [];
  for (const event of events) {
    if (event.type === "tiles_drawn")
      held[event.seat] = [...(held[event.seat] ?? []), ...(event.tiles ?? [])].sort();
    if (event.type === "tile_slid") held[event.seat].splice(held[event.seat].indexOf(event.colour), 1);
  }
  return held.map((hand, seat) => (
    <Fragment key={seat}>
      {hand.map((colour, place) => (
        <Fragment key={place}>
          <Tile content={colour} />
          <Spoken text={creature(colour)} />
        </Fragment>
      ))}
    </Fragment>
  ));
}

/** `rows` are in the letters of LEGEND and MARKS. */
function Diagram({ rows }: { rows: string[] }) {
  const board = rows.map((row) => [...row].map((letter) => LEGEND[letter] ?? null));
  return <StillSea board={board} markOf={([row, column]) => MARKS[rows[row][column]]} />;
}

interface StillSeaProps {
  board: Grid;
  groups?: KrabyGroup[];
  markOf?: (cell: Cell) => HTMLAttributes<HTMLDivElement> | undefined;
}

function StillSea({ board, groups, markOf }: StillSeaProps) {
  const cells = cellsOf(board).map((cell) => {
    const content = board[cell[0]][cell[1]];
    const group = groups?.find((each) => sameCell(middleOf(each), cell));
    return (
      <div key={`${cell}`} class={cellClasses(board, cell)} data-colour={content} {...markOf?.(cell)}>
        {content && <Tile content={content} />}
        {group && <Points points={group.points} />}
      </div>
    );
  });
  return (
    <div class="kraby-sea is-still" style={{ "--size": board[0].length }} aria-hidden="true">
      {cells}
    </div>
  );
}
