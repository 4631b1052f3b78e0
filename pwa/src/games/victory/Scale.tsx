// The scale: six steps that rise from the weakest colour to the strongest.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import { useMotion } from "../shared/motion";
import { Spoken } from "../shared/Spoken";
import { Crown, Marker } from "./pieces";
import { COLOURS, type Colour } from "./rules";
import type { Choice, Turn } from "./turn";
import { colourName } from "./words";

interface Props {
  turn: Turn;
  choose: (choice: Choice) => void;
}

/** The scale as the player's choice would leave it. For a swap, the markers are buttons. */
export function Scale({ turn, choose }: Props) {
  const { scale } = turn;
  const list = useRef<HTMLOListElement>(null);
  const drawn = useRef(scale);
  useMotion(scale.join(), () => {
    if (list.current) moveMarkers(list.current, drawn.current, scale);
    drawn.current = scale;
  });

  const draw = (colour: Colour) =>
    turn.step === "swap" ? (
      <MarkerButton colour={colour} turn={turn} choose={choose} />
    ) : (
      <>
        <Marker colour={colour} />
        <Spoken text={colourName(colour)} />
      </>
    );
  return (
    <div class="victory-ladder">
      <ol class="victory-scale" aria-label={t("victory.scale")} ref={list}>
        <Steps scale={scale} draw={draw} />
      </ol>
      <p class="victory-legend" aria-hidden="true">
        <span>{t("victory.scale.weaker")}</span>
        <strong>{t("victory.scale.title")}</strong>
        <span>{t("victory.scale.stronger")}</span>
      </p>
    </div>
  );
}

export function Steps({ scale, draw }: { scale: Colour[]; draw: (colour: Colour) => ComponentChildren }) {
  return COLOURS.map((_, index) => {
    const colour = scale.at(index);
    return (
      <li
        key={colour ?? index}
        class={classes("victory-step", !colour && "is-empty", index === scale.length && "is-next")}
        style={{ "--step": index }}
        aria-hidden={colour ? undefined : true}
      >
        <span class="victory-socket">
          {colour && draw(colour)}
          {index === scale.length - 1 && <Crown />}
        </span>
        <span class="victory-plinth" />
      </li>
    );
  });
}

export function MarkerButton({ colour, turn, choose }: Props & { colour: Colour }) {
  return (
    <button
      type="button"
      class="victory-pick"
      data-key={`colour-${colour}`}
      aria-label={colourName(colour)}
      aria-pressed={turn.colours.includes(colour)}
      onClick={() => choose(turn.withColour(colour))}
    >
      <Marker colour={colour} />
    </button>
  );
}

/** Moves each marker from the step that it stood on, and drops a new one in from above. */
function moveMarkers(list: HTMLElement, before: Colour[], after: Colour[]) {
  const stepWidth = list.clientWidth / COLOURS.length;
  for (const [index, colour] of after.entries()) {
    const was = before.indexOf(colour);
    if (was === index) continue;
    const start =
      was < 0 ? { translate: "0 -120%", scale: 2 } : { translate: `${(was - index) * stepWidth}px 0` };
    const moved = list.querySelector(`[data-colour="${colour}"]`);
    moved?.animate([start, { translate: "0 0", scale: 1 }], { duration: 500, easing: "ease-in-out" });
  }
}
