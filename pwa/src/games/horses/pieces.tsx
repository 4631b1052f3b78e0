// The tiles and the dice.

import { Picture, Use } from "../shared/art";
import { rosetteNumber } from "./rules";

const BRAND = { class: "horses-brand", y: 37, width: 24, height: 24 };

export function TileArt({ tile }: { tile: string }) {
  const number = rosetteNumber(tile);
  const [hind, fore = hind] = tile.split("-");
  return (
    <svg class="horses-art" viewBox="0 0 120 92" aria-hidden="true">
      {number === null ? (
        <>
          <Use id="horses-horse" style={{ fill: `var(--${hind})`, color: `var(--${fore})` }} />
          <Use id={`shared-${hind}`} {...BRAND} x={24} />
          <Use id={`shared-${fore}`} {...BRAND} x={59.5} />
        </>
      ) : (
        <>
          <Use id="horses-rosette" />
          <text class="horses-rosette-number" x={60} y={47}>
            {number}
          </text>
        </>
      )}
    </svg>
  );
}

export function Won({ tiles }: { tiles: string[] }) {
  return (
    <span class="horses-won">
      {tiles.map((tile) => (
        <TileArt key={tile} tile={tile} />
      ))}
    </span>
  );
}

export function Faces({ colours }: { colours: string[] }) {
  return colours.map((colour, index) => (
    <span key={index} class="horses-die" data-colour={colour} style={{ "--colour": `var(--${colour})` }}>
      <Picture id={`shared-${colour}`} />
    </span>
  ));
}
