import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PX = 12;

/** A sentence in a box that cannot grow. It is set smaller, within reason, rather than cut off. */
export function Fitted({ text, ...attributes }: { text: string } & HTMLAttributes<HTMLParagraphElement>) {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const element = paragraph.current;
    if (!element?.parentElement) return;
    // It reports once at the start, before the text is painted.
    const resizes = new ResizeObserver(() => fit(element));
    resizes.observe(element.parentElement);
    return () => resizes.disconnect();
  }, [text]);
  return (
    <p ref={paragraph} {...attributes}>
      {text}
    </p>
  );
}

function fit(element: HTMLElement) {
  element.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  // Tall letters reach a little beyond their lines.
  while (size > SMALLEST_PX && element.scrollHeight > element.clientHeight + size / 4) {
    size = Math.max(SMALLEST_PX, size - 1);
    element.style.fontSize = `${size}px`;
  }
}
