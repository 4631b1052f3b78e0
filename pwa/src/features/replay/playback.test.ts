import { afterEach, expect, test, vi } from "vitest";
import type { Event, Table } from "../../api/schema";
import { Playback } from "./playback";

const TYPES = ["game_started", "card_played", "trick_won", "card_played", "trick_won", "game_scored"];
const LOG = TYPES.map((type, index) => ({ type, version: index + 1 }) as Event);

function replay() {
  const asked: number[] = [];
  const playback = new Playback(LOG, LOG, async (version) => {
    asked.push(version);
    return { version } as Table;
  });
  return { playback, asked };
}

afterEach(() => void vi.useRealTimers());

test("a dragged slider asks only for where it began and where it is", async () => {
  const { playback, asked } = replay();
  await Promise.all([1, 2, 3, 99].map((step) => playback.jumpTo(step)));
  expect(asked).toEqual([2, 6]);
  expect(playback.frame.value).toMatchObject({ step: 5, events: [] });
});

test("a leap goes from milestone to milestone, and then to the end", async () => {
  const { playback } = replay();
  const reached = [];
  for (const way of ["next", "next", "next", "previous", "previous", "previous"] as const) {
    await playback.leap("trick_won", way);
    reached.push(playback.step.value);
  }
  expect(reached).toEqual([2, 4, 5, 4, 2, 0]);
});

test("playing waits for the board, gives it each event, and stops at the end", async () => {
  vi.useFakeTimers();
  const { playback } = replay();
  await playback.jumpTo(3);
  playback.play();
  await vi.advanceTimersByTimeAsync(5000);
  expect(playback.frame.value).toMatchObject({ step: 4, events: [LOG[4]] });

  playback.frame.subscribe((frame) => (playback.acted.value = frame?.table ?? null));
  await vi.advanceTimersByTimeAsync(5000);
  expect([playback.step.value, playback.isPlaying]).toEqual([5, false]);
});
