// The pictures that players choose for themselves, and the faces of bots.

import { loadArt } from "../art";
import type { Person } from "../names";
import art from "./art.svg?url";

export const AVATARS = [
  "bear",
  "cat",
  "dog",
  "fox",
  "frog",
  "lion",
  "mouse",
  "owl",
  "panda",
  "penguin",
  "rabbit",
  "turtle",
] as const;

const ROBOTS = 6;

/** The id of the symbol that pictures somebody, or null if they have none. It sees that the symbol is in the page. */
export function faceOf(person: Omit<Person, "name">): string | null {
  const name = person.bot ? `robot${(person.bot_number ?? person.seat ?? 0) % ROBOTS}` : person.avatar;
  if (!name) return null;
  loadArt(art);
  return `avatars-${name}`;
}

/** For a canvas, which cannot use the page's symbols. */
export async function faceAsImage(person: Omit<Person, "name">): Promise<HTMLImageElement | null> {
  const face = faceOf(person);
  if (!face) return null;
  const symbols = await (await fetch(art)).text();
  const svg = symbols
    .replace("<svg", '<svg width="256" height="256"')
    .replace(/<\/svg>\s*$/, `<use href="#${face}"/></svg>`);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** Somebody's picture, which fills its box. */
export function Face({ of: person }: { of: Omit<Person, "name"> }) {
  const face = faceOf(person);
  return face ? (
    <svg aria-hidden="true">
      <use href={`#${face}`} />
    </svg>
  ) : null;
}
