// A tap is aimed at what was on screen a moment ago, so a control takes none just after it has appeared,
// moved or changed its meaning. The guard watches the whole page, so no control need ask for it:
//
// - `data-key` says which control this is, so that its redrawn twin is not taken for a new one.
// - `data-meaning`, on a control or around it, tells apart what looks the same, such as two players' covers.
// - `data-unguarded`, on a control or around it, is for a race.

import { byKeyboard } from "./keyboard";
import { visit } from "./navigation";

const SETTLE_MS = 500;
const SHIFT_PX = 8;
const FINGER_PX = 16;
const CONTROLS = "button, a[href], [role=button], [role=gridcell], .toggle, .choice, dialog";
const SETTLING = "data-settling";
const TELLING_ATTRIBUTES = ["class", "hidden", "open", "data-key", "data-meaning"];

type Control = { element: HTMLElement; meaning: unknown; x: number; y: number; readyAt: number };

let known: Control[] = [];
let lastClick: MouseEvent | null = null;
let lastClickAt = -SETTLE_MS;
let lastKey: KeyboardEvent | null = null;
let hasShownAny = false;
let timer = 0;

export function guardTaps(): void {
  addEventListener("click", screenClick, { capture: true });
  addEventListener("keydown", (key) => (lastKey = key), { capture: true });
  visit.subscribe(holdAll);
  addEventListener("resize", () => review(() => false));
  new MutationObserver(() => review(isUnexpected)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: TELLING_ATTRIBUTES,
  });
}

/** `isSurprise` is asked of each control that was not there before. */
function review(isSurprise: (element: HTMLElement) => boolean): void {
  const now = performance.now();
  const found = survey();
  for (const control of found) {
    const same = known.find((other) => isSame(control, other));
    control.readyAt = same?.readyAt ?? (isSurprise(control.element) ? now + SETTLE_MS : 0);
  }
  for (const { element } of known) element.removeAttribute(SETTLING);
  known = found;
  hasShownAny ||= found.length > 0;
  mark();
}

function mark(): void {
  const now = performance.now();
  for (const { element, readyAt } of known) element.toggleAttribute(SETTLING, readyAt > now);
  const waits = known.map(({ readyAt }) => readyAt - now).filter((wait) => wait > 0);
  clearTimeout(timer);
  if (waits.length > 0) timer = window.setTimeout(mark, Math.min(...waits));
}

/** Those within reach: an open sheet covers the rest. */
function survey(): Control[] {
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  return [...document.querySelectorAll(CONTROLS)]
    .filter((element) => element instanceof HTMLElement)
    .filter((element) => element.offsetWidth > 0 && !element.closest("[data-unguarded]"))
    .filter((element) => !sheet || sheet.contains(element))
    .map((element) => ({ element, meaning: meaningOf(element), ...placeOf(element), readyAt: 0 }));
}

function meaningOf(element: HTMLElement): unknown {
  const context = element.closest("[data-meaning]")?.getAttribute("data-meaning");
  const { key } = element.dataset;
  return key === undefined && context === undefined ? element : `${context} ${key}`;
}

/** Where the layout puts an element, whatever scrolling and animations do to it. */
function placeOf(element: Element | null): { x: number; y: number } {
  if (!(element instanceof HTMLElement)) return { x: 0, y: 0 };
  const { x, y } = placeOf(element.offsetParent);
  return { x: x + element.offsetLeft, y: y + element.offsetTop };
}

function isSame(one: Control, other: Control): boolean {
  return one.meaning === other.meaning && Math.hypot(one.x - other.x, one.y - other.y) < SHIFT_PX;
}

/**
 * What a player's own tap brings up at once is expected, and quick play goes straight on to it. Only
 * under the finger would it get the second half of a double tap, and a sheet's backdrop is everywhere.
 */
function isUnexpected(element: HTMLElement): boolean {
  // Before the first page there was nothing to aim at.
  if (!hasShownAny) return false;
  if (isBeingHandled(lastKey)) return false;
  if (!lastClick || !isBeingHandled(lastClick) || element.matches("dialog")) return true;
  const { clientX: x, clientY: y } = lastClick;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return !byKeyboard(lastClick) && Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
}

/** The observer runs as soon as a listener returns, while its event is still on its way. */
function isBeingHandled(event: Event | null): boolean {
  return event !== null && event.eventPhase !== Event.NONE;
}

/**
 * The style sheet keeps fingers off a settling control. This stops the rest: a tap on a new sheet's
 * backdrop, and a key that is pressed twice.
 */
function screenClick(click: MouseEvent): void {
  const control = known.find(({ element }) => element === click.target);
  const now = performance.now();
  if (
    control &&
    control.readyAt > now &&
    (control.element.matches("dialog") || isSecondPress(click, control))
  ) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  lastClick = click;
  lastClickAt = now;
}

/**
 * Whether a key is pressed again in haste, on a control that has come since the first press. A single
 * press follows the focus, and so is well aimed.
 */
function isSecondPress(click: MouseEvent, { readyAt }: Control): boolean {
  const pressedUntil = lastClickAt + SETTLE_MS;
  return byKeyboard(click) && performance.now() < pressedUntil && pressedUntil <= readyAt;
}

/** A page that has been left stays on screen while the next one loads. */
function holdAll(): void {
  for (const control of known) control.readyAt = performance.now() + SETTLE_MS;
  mark();
}
