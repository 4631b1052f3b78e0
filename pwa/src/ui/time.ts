// Spans and dates in the language now in use.

import { useEffect, useState } from "preact/hooks";
import { language } from "./words";

const SECOND = ["second", 1] as const;
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], SECOND] as const;

/** A span in the largest unit that states it exactly, such as "3 days" or "90 seconds". */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? SECOND;
  return inUnit(seconds / size, unit, "long");
}

/** A rounded span. Under two of a unit it takes the next, as "2 days" for 36 hours would cost a turn. */
export function roughly(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? SECOND;
  return inUnit(Math.max(0, Math.round(seconds / size)), unit, "short");
}

export function dayOf(time: string): string {
  return new Intl.DateTimeFormat(localeForDates(), { dateStyle: "medium" }).format(new Date(time));
}

/** The time of day, with the day unless that is today. */
export function momentOf(time: string): string {
  const date = new Date(time);
  const dateStyle = date.toDateString() === new Date().toDateString() ? undefined : "medium";
  return new Intl.DateTimeFormat(localeForDates(), { dateStyle, timeStyle: "short" }).format(date);
}

export function extraTime(milliseconds: number): string {
  return `+${reactionTime(milliseconds)}`;
}

export function reactionTime(milliseconds: number): string {
  return inUnit(milliseconds / 1000, "second", "short");
}

export function inUnit(count: number, unit: string, unitDisplay: "long" | "short"): string {
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay }).format(count);
}

/** Draws a component again at this interval, for words that depend on the time, and counts the times. */
export function useTick(milliseconds: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return ticks;
}

/** The browser's own variety of the language in use, since "en" alone would write dates the American way. */
function localeForDates(): string {
  return navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
}
