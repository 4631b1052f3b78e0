// Pictures from each folder's art.svg. An id such as "kraby-island" names the folder and the symbol.

import type { ComponentProps } from "preact";
import { loadArt } from "../../ui/art";

const SHEETS = import.meta.glob<string>("../*/art.svg", {
  import: "default",
  eager: true,
  query: "?url",
});

/** A decorative picture that fills its box. */
export function Picture({ id, class: kind }: { id: string; class?: string }) {
  return (
    <svg class={kind} aria-hidden="true">
      <Use id={id} />
    </svg>
  );
}

/** A symbol to place inside a larger drawing. */
export function Use({ id, ...attributes }: { id: string } & ComponentProps<"use">) {
  const [folder] = id.split("-");
  loadArt(SHEETS[folder === "shared" ? "./art.svg" : `../${folder}/art.svg`]);
  return <use href={`#${id}`} {...attributes} />;
}
