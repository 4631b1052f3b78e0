import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import type { Table } from "../../api/schema";
import { ala, played, Stage, settle } from "./fixtures";
import type { OpenTable } from "./open-table";
import { hasMissedMoves, Playback } from "./playback";

const BY_TURNS = { options: { pace: "async" } } as Partial<Table>;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each frame is noted as its version, and then those of its events. */
async function watch(open: OpenTable, { isInstant }: { isInstant: boolean }) {
  const [playback, stage] = [new Playback(open), new AbortController()];
  const frames: number[][] = [];
  playback.frame.subscribe((frame) => {
    if (!frame) return;
    frames.push([frame.table, ...frame.events].map(({ version }) => version));
    if (isInstant) playback.shown(frame.table);
  });
  playback.run(stage.signal);
  onTestFinished(() => stage.abort());
  await settle();
  return { playback, frames };
}

test("a slow board skips tables, but never events", async () => {
  const stage = new Stage([ala]);
  const { playback, frames } = await watch(await stage.open(), { isInstant: false });
  await stage.happen({}, played(0));
  const lingered = stage.view(ala);
  await stage.happen({}, played(1));
  await stage.happen({}, played(2));
  await vi.advanceTimersByTimeAsync(1);
  expect([playback.told.value?.lingers, playback.isCaughtUp.value]).toEqual([true, false]);
  playback.shown(lingered);
  await settle();
  expect(frames).toEqual([[1], [2, 2], [4, 3, 4]]);
});

test("moves that were taken back are not acted out", async () => {
  const stage = new Stage([ala]);
  const { frames } = await watch(await stage.open(), { isInstant: true });
  await stage.happen({}, played(0), { type: "moves_taken_back", to_version: 1 }, played(0));
  expect(frames.at(-1)).toEqual([4, 4]);
});

test("what came after my last move is played back step by step, and only at one look", async () => {
  const stage = new Stage([ala], BY_TURNS);
  await stage.happen({}, played(0), played(1), played(2));
  const open = await stage.open();
  expect(hasMissedMoves(open)).toBe(true);
  const { playback, frames } = await watch(open, { isInstant: true });
  await vi.runAllTimersAsync();
  expect(frames).toEqual([[2], [3, 3], [4, 4]]);
  expect(playback.missed.value.map(({ version }) => version)).toEqual([3, 4]);

  const again = await watch(await stage.open(), { isInstant: true });
  expect([again.frames, again.playback.missed.value]).toEqual([[[4]], []]);
});

test("dismissing it goes straight to the table as it is", async () => {
  const stage = new Stage([ala], BY_TURNS);
  await stage.happen({}, played(0), played(1), played(2));
  const { playback, frames } = await watch(await stage.open(), { isInstant: true });
  playback.dismissMissed();
  await settle();
  expect(frames).toEqual([[2], [4]]);
  expect(playback.isCaughtUp.value).toBe(true);
});
