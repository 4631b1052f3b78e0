import type { RefCallback } from "preact";

const kept = new Set<Element>();
let resizes: ResizeObserver | undefined;

/** A `ref` for something at the top of the page, below which toasts and banners then appear. */
export const keepClear = ((element: Element | null) => {
  if (!element) return;
  resizes ??= new ResizeObserver(measure);
  kept.add(element);
  resizes.observe(element);
}) satisfies RefCallback<Element>;

/** An element that leaves the page shrinks to nothing, so it is noticed here too. */
function measure(): void {
  for (const element of kept) {
    if (element.isConnected) continue;
    kept.delete(element);
    resizes?.unobserve(element);
  }
  const bottoms = [...kept].map((element) => element.getBoundingClientRect().bottom + scrollY);
  document.documentElement.style.setProperty("--kept-clear", `${Math.max(0, ...bottoms)}px`);
}
