import { classes } from "../../ui/classes";
import { byKeyboard } from "../../ui/keyboard";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Picture } from "../shared/art";
import { followArrow } from "../shared/focus";
import { Spoken } from "../shared/Spoken";
import { SeatBadge } from "../shared/seats";
import type { OwnGrab } from "./grab";
import { TileArt } from "./pieces";
import type { HorsesTable } from "./rules";
import { tileName } from "./words";

interface Props {
  table: HorsesTable;
  ctx: Context;
  ownGrab: OwnGrab | null;
  hinted?: string;
  /** `at` is on the clock of `performance.now()`. */
  onTouch: (tile: string, at: number) => void;
}

/** The 26 tiles in their fixed places. */
export function Places({ table, ctx, ownGrab, hinted, onTouch }: Props) {
  const { layout, won, dice, last_round: lastRound } = table.state;
  const mayGrab = dice !== null && !ownGrab && table.legal_moves.some((move) => move.type === "grab");
  return layout.map((tile) => {
    const owner = won.findIndex((tiles) => tiles.includes(tile));
    const name = tileName(tile);
    const isOpen = mayGrab && owner < 0;
    return (
      <button
        key={tile}
        type="button"
        class={classes(
          "horses-place",
          owner >= 0 && "is-taken",
          ownGrab?.tile === tile && (ownGrab.right ? "is-right" : "is-wrong"),
          !dice && lastRound?.target === tile && "was-target",
        )}
        data-tile={tile}
        data-owner={owner}
        data-hinted={tile === hinted ? "" : undefined}
        data-unguarded=""
        aria-disabled={!isOpen}
        tabIndex={isOpen ? 0 : -1}
        onKeyDown={(event) => followArrow(event, placesBeside(event.currentTarget))}
        // A click would add the time that the finger rests on the glass.
        onPointerDown={(event) => event.button === 0 && onTouch(tile, event.timeStamp)}
        onClick={(click) => byKeyboard(click) && onTouch(tile, click.timeStamp)}
      >
        {owner < 0 ? <TileArt tile={tile} /> : <Picture id="horses-shoe" />}
        {owner >= 0 && <SeatBadge table={table} seat={owner} ctx={ctx} />}
        <Spoken text={owner < 0 ? name : t("horses.taken", { tile: name, name: ctx.seatName(owner) })} />
      </button>
    );
  });
}

function placesBeside({ parentElement: field }: Element) {
  return [...(field?.querySelectorAll<HTMLElement>(".horses-place") ?? [])];
}
