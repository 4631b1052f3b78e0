import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Move } from "../../api/schema";
import type { Delivery } from "../outbox";
import { ala, played, Stage, settle } from "./fixtures";
import { MoveSender } from "./moves";
import type { MadeMove } from "./source";

const CARD: Move = { type: "play", card: "victory" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function sender(answer: () => Delivery["answer"]) {
  const stage = new Stage([ala]);
  const sent: MadeMove[] = [];
  function move(made: MadeMove) {
    sent.push(made);
    return { kept: made, answer: answer() } as Delivery;
  }
  const open = await stage.open({ move });
  return { stage, sent, moves: new MoveSender(open, open.table) };
}

test("no second move goes while one is on its way, and the feed may end the wait before the answer", async () => {
  const { stage, sent, moves } = await sender(() => new Promise(() => {}));
  moves.play(CARD);
  expect([await moves.play(CARD), moves.isWaiting.value]).toEqual([false, false]);
  await vi.advanceTimersByTimeAsync(300);
  await stage.happen({}, { type: "auto_play_set", seat: 1 });
  expect(moves.isWaiting.value).toBe(true);

  await stage.happen({}, played(0));
  expect(moves.isWaiting.value).toBe(false);
  moves.play(CARD, { racing: true });
  expect(sent.map(({ body }) => body.version)).toEqual([1, undefined]);
});

test("after a refusal the turn is offered again", async () => {
  const { sent, moves } = await sender(() => Promise.reject(new Error("illegal")));
  await expect(moves.play(CARD)).rejects.toThrow("illegal");
  await expect(moves.play(CARD)).rejects.toThrow("illegal");
  await settle();
  expect(sent).toHaveLength(2);
});
