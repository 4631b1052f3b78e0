import { expect, test } from "vitest";
import type { Event } from "../../api/schema";
import { ala, bo, played, Stage, settle } from "./fixtures";

test("events that the feed repeats are heard once", async () => {
  const stage = new Stage([ala]);
  const open = await stage.open();
  const heard: Event[] = [];
  open.onEvents((events) => heard.push(...events));
  await stage.happen({}, played(0), played(1));
  const table = open.table.value;
  stage.tell();
  expect(heard.map(({ version }) => version)).toEqual([2, 3]);
  expect(open.table.value).toBe(table);
});

test("after a restore the server's truth is taken, and later moves follow from it", async () => {
  const stage = new Stage([ala]);
  const open = await stage.open();
  await stage.happen({}, played(0), played(1), played(2));
  const [beginning, lost] = [open.beginning.value, open.reach(5)];

  stage.log.length = 1;
  stage.tell({ reset: true });
  await lost;
  expect(open.table.value.version).toBe(1);
  expect(open.beginning.value).not.toBe(beginning);

  await stage.happen({}, played(0, { card: "red-1" }));
  expect(open.events.value.map(({ card }) => card)).toEqual([undefined, "red-1"]);
});

test("a request is settled only when the table shows it", async () => {
  const stage = new Stage([ala]);
  const open = await stage.open();
  let isSettled = false;
  open.settle(Promise.resolve({ id: "table", version: 2 })).then(() => (isSettled = true));
  await settle();
  expect(isSettled).toBe(false);
  await stage.happen({}, played(0));
  expect(isSettled).toBe(true);
});

test("with no link it is shown as last seen, and takes no move until the source answers", async () => {
  const stage = new Stage([ala]);
  stage.isDown = true;
  const opening = stage.open();
  stage.kept.value = stage.view(ala);
  const open = await opening;
  expect([open.snapshot.value.isStale, open.table.value.legal_moves.length]).toEqual([true, 0]);

  stage.isDown = false;
  stage.tell();
  expect([open.snapshot.value.isStale, open.table.value.legal_moves.length]).toEqual([false, 1]);
});

test("a refusal of the feed fails the opening", async () => {
  const opening = new Stage([ala]).open({ follow: () => Promise.reject(new Error("no such table")) });
  await expect(opening).rejects.toThrow("no such table");
});

test("the host's powers stay on a shared phone while somebody else holds it", async () => {
  const open = await new Stage([ala, bo], { to_act: [1] }).open();
  open.phone.lift({ player: bo, seat: 1 });
  await settle();
  expect([open.viewer?.name, open.host.value?.name]).toEqual(["Bo", "Ala"]);
});
