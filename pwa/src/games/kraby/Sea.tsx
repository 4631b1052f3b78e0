// The board itself: a grid for finger, keyboard and screen reader.

import { useRef, useState } from "preact/hooks";
import type { KrabyGroup, Event as TableEvent, TileSlid } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { byKeyboard } from "../../ui/keyboard";
import { t } from "../../ui/words";
import { ARROWS } from "../shared/focus";
import { useMotion } from "../shared/motion";
import { eventsOf } from "../shared/mount";
import { signed } from "../shared/text";
import { cellClasses, Points, Tile } from "./pieces";
import { type Cell, groupsOf, middleOf, sameCell } from "./rules";
import type { Turn } from "./turn";
import { creature } from "./words";

const LEAPS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const MOST_SLIDES_SHOWN = 4;
const BETWEEN_SLIDES_MS = 350;

interface Props {
  turn: Turn;
  events: TableEvent[];
  /** The groups of a full board that have their points, and the colour that is being counted just now. */
  counted?: KrabyGroup[];
  counting?: string;
  /** `touch` is the very spot, in fractions of cells. A key has none. */
  onPick: (cell: Cell, touch: Cell | null) => void;
}

export function Sea({ turn, events, counted = [], counting, onPick }: Props) {
  const { landings, preview } = turn;
  const { board, size, last_slide: lastSlide } = turn.table.state;
  const chosen = turn.choice.landing;
  const sea = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Cell>();
  const cursor = focused ?? (chosen ?? landings.at(0))?.cell ?? [0, 0];
  const groupSizes = new Map(
    groupsOf(board).flatMap(({ cells }) => cells.map((cell) => [`${cell}`, cells.length])),
  );

  useMotion(events, () => {
    for (const [order, slide] of eventsOf(events, "tile_slid").slice(-MOST_SLIDES_SHOWN).entries()) {
      slideIn(cellIn(sea.current, slide.cell), slide, size, order * BETWEEN_SLIDES_MS);
    }
  });

  function tap(click: MouseEvent & { currentTarget: Element }, [row, column]: Cell) {
    const box = click.currentTarget.getBoundingClientRect();
    const down = (click.clientY - box.top) / box.height - 0.5;
    const across = (click.clientX - box.left) / box.width - 0.5;
    onPick([row, column], byKeyboard(click) ? null : [row + down, column + across]);
  }

  function press(event: KeyboardEvent, cell: Cell) {
    const { key } = event;
    const at = landings.findIndex((landing) => sameCell(landing.cell, cell));
    if (key in ARROWS) cellIn(sea.current, [cell[0] + ARROWS[key][0], cell[1] + ARROWS[key][1]])?.focus();
    else if (key in LEAPS)
      cellIn(sea.current, landings.at((at + LEAPS[key]) % landings.length)?.cell)?.focus();
    else if (key === "Enter" || key === " ") onPick(cell, null);
    else return;
    event.preventDefault();
  }

  function draw(content: string | null, cell: Cell) {
    const isOpen = Boolean(turn.landingAt(cell));
    const isPicked = sameCell(chosen?.cell, cell);
    const shown = content ?? (isPicked ? preview?.colour : null);
    const group = counted.find((each) => sameCell(middleOf(each), cell));
    const label = labelOf(cell, content, isOpen, groupSizes.get(`${cell}`));
    return (
      <div
        key={cell[1]}
        role="gridcell"
        class={classes(
          cellClasses(board, cell),
          isOpen && "is-landing",
          sameCell(lastSlide?.cell, cell) && "is-last",
          content === counting && "is-counting",
        )}
        tabIndex={sameCell(cursor, cell) ? 0 : -1}
        data-cell={`${cell}`}
        data-colour={content}
        data-from={chosen?.path.some((step) => sameCell(step, cell)) ? chosen.side : null}
        aria-selected={isOpen ? isPicked : undefined}
        aria-label={group ? `${label}, ${signed(group.points, "+")}` : label}
        onClick={(click) => tap(click, cell)}
        onKeyDown={(event) => press(event, cell)}
        onFocus={() => setFocused(cell)}
        onBlur={() => setFocused(undefined)}
      >
        {shown && <Tile content={shown} />}
        {isPicked && preview && (
          <span class="kraby-gain" data-gain={signed(preview.after - preview.before, "+")} />
        )}
        {group && <Points points={group.points} />}
      </div>
    );
  }

  return (
    <div
      ref={sea}
      class="kraby-sea"
      role="grid"
      aria-label={t("kraby.sea")}
      style={{ "--size": size }}
      data-colour={turn.colour}
      data-counting={counting}
    >
      {board.map((contents, row) => (
        // biome-ignore lint/a11y/useFocusableInteractive: its cells take the focus
        <div key={row} role="row">
          {contents.map((content, column) => draw(content, [row, column]))}
        </div>
      ))}
    </div>
  );
}

export function cellIn(board: Element | null, cell: Cell | undefined) {
  return board?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
}

function labelOf([row, column]: Cell, content: string | null, isOpen: boolean, groupSize?: number) {
  const what =
    content && groupSize ? creature(content) : t(`kraby.cell.${content ?? (isOpen ? "landing" : "empty")}`);
  const cell = t("kraby.cell", { what, row: row + 1, column: column + 1 });
  return groupSize ? t("kraby.cell.group", { cell, size: groupSize }) : cell;
}

function slideIn(
  place: Element | null | undefined,
  { cell: [row, column], side }: TileSlid,
  size: number,
  delay: number,
) {
  const cellsAway = { top: -row - 1, bottom: size - row, left: -column - 1, right: size - column }[side];
  const start = side === "top" || side === "bottom" ? `0 ${cellsAway * 100}%` : `${cellsAway * 100}% 0`;
  place?.firstElementChild?.animate(
    { translate: [start, "0 0"] },
    {
      duration: 280 + 45 * Math.abs(cellsAway),
      delay,
      easing: "cubic-bezier(.4, 0, .7, 1.15)",
      fill: "backwards",
    },
  );
}
