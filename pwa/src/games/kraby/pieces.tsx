// Tiles, figures and ships.

import type { ComponentChildren } from "preact";
import type { KrabyGroup } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { Picture } from "../shared/art";
import { Spoken } from "../shared/Spoken";
import { signed } from "../shared/text";
import type { Cell, Grid } from "./rules";
import { creature, holdInWords } from "./words";

/** `content` is a colour, or "island". */
export function Tile({ content }: { content: string }) {
  if (content === "island") return <Picture id="kraby-island" class="kraby-island" />;
  return (
    <span class="kraby-tile" data-colour={content}>
      <Picture id={`kraby-${content}`} />
    </span>
  );
}

export function Figure({ colour }: { colour: string }) {
  return (
    <span class="kraby-tile kraby-figure" data-colour={colour}>
      <Picture id={`kraby-${colour}`} />
    </span>
  );
}

/** These bridge a cell to its neighbours of the same colour, so that groups stand out. */
export function cellClasses(board: Grid, [row, column]: Cell) {
  const content = board[row][column];
  return classes(
    "kraby-cell",
    content && board[row][column + 1] === content && "joins-right",
    content && board[row + 1]?.[column] === content && "joins-down",
  );
}

/** `cargo` is by hold, and `emblem` is the picture on the sail. */
export function Ship({ cargo, emblem }: { cargo: (string | null)[]; emblem?: ComponentChildren }) {
  return (
    <span class="kraby-ship">
      <span class="kraby-sail">
        <Picture id="kraby-sail" />
        {emblem}
      </span>
      {cargo.map((colour, index) => (
        <span key={index} class="kraby-hold" data-hold={index + 1}>
          <span class="kraby-berth">{colour && <Figure colour={colour} />}</span>
          <span class="kraby-factor" aria-hidden="true">{`×${index + 1}`}</span>
          <Spoken text={holdInWords(colour, index + 1)} />
        </span>
      ))}
    </span>
  );
}

export function Points({ points }: { points: number }) {
  return (
    <span class="kraby-points" data-sign={Math.sign(points)}>
      {signed(points, "+")}
    </span>
  );
}

/** A colour's groups added up to its value. Those that score alike are counted, not listed. */
export function ColourSum({ colour, groups }: { colour: string; groups: KrabyGroup[] }) {
  const all = groups.filter((group) => group.colour === colour).map((group) => group.points);
  const terms = [...new Set(all)]
    .sort((a, b) => b - a)
    .map((points) => {
      const times = all.filter((each) => each === points).length;
      return (
        <span key={points}>
          {times > 1 && `${times}×`}
          <Points points={points} />
        </span>
      );
    });
  return (
    <>
      <Figure colour={colour} />
      <Spoken text={creature(colour)} />
      <span class="kraby-terms">{terms}</span>
      <strong>{`= ${signed(all.reduce((sum, each) => sum + each, 0))}`}</strong>
    </>
  );
}
