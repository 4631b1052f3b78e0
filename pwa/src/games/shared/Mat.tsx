// What a board lies on. It keeps the player's next choice under their keys and before their eyes.

import type { HTMLAttributes, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isKeyboardInUse } from "../../ui/keyboard";
import { focusFirst } from "./focus";

const MARGIN_PX = 6;

interface Props extends HTMLAttributes<HTMLDivElement> {
  mat: RefObject<HTMLDivElement | null>;
  /** Reads differently for each step that this player is asked for, and is null while they wait. */
  step: string | null;
  /** Selectors of the legal choices, best first. */
  choices: string[];
  /** The selector of where the focus waits when there is no choice. */
  rest?: string;
  /** The selector of the hand and of the button that ends the move. */
  inView: string;
  /** The move as far as it is chosen, once a button would end it. */
  ready?: object | null;
  /** A move is unanswered, so the board is deaf. */
  busy?: boolean;
}

export function Mat({ mat, step, choices, rest, inView, ready, busy, ...attributes }: Props) {
  const hadFocus = mat.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!mat.current || step === null || !isKeyboardInUse()) return;
    // A page that has just opened has the focus on its root.
    const isFree = focused?.contains(mat.current) || mat.current.contains(focused);
    if (isFree && !focused?.matches(choices.join())) focusFirst(mat.current, choices);
  }, [step]);

  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === mat.current ? isKeyboardInUse() : hadFocus && !mat.current?.contains(focused);
    if (isLost) focusFirst(mat.current, rest ? [...choices, rest] : choices);
  });

  useLayoutEffect(() => {
    const frame = mat.current?.parentElement;
    if (!frame || step === null) return;
    // This reports at once, and again when the phone is turned or the text is enlarged.
    const resizes = new ResizeObserver(() => bringIntoView(frame, inView));
    for (const box of [frame, ...frame.children]) resizes.observe(box);
    return () => resizes.disconnect();
  }, [step, ready]);

  return (
    <div
      {...attributes}
      ref={mat}
      tabIndex={-1}
      data-busy={busy ? "" : undefined}
      onClickCapture={(click) => busy && click.stopPropagation()}
    />
  );
}

/** Scrolls no further than it must. Where not all fits, the foot wins, as the last button is there. */
function bringIntoView(frame: HTMLElement, selector: string) {
  const boxes = [...frame.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.height > 0);
  const { top, bottom } = frame.getBoundingClientRect();
  const above = Math.min(0, ...boxes.map((box) => box.top - MARGIN_PX - top));
  const below = Math.max(above, ...boxes.map((box) => box.bottom + MARGIN_PX - bottom));
  frame.scrollTop += below;
}
