import { expect, test } from "vitest";
import type { Table } from "../../api/schema";
import { ala, olle, played, Stage, settle } from "./fixtures";
import type { OpenTable } from "./open-table";

const handOf = (open: OpenTable) => open.table.value.state?.hand;
const next = (open: OpenTable) => open.phone.nextHolder(open.table.value)?.player.name;

/** Ala and Olle share the phone, and Ala has lifted the cover. */
async function alaLooks() {
  const stage = new Stage([ala, olle]);
  const open = await stage.open();
  open.phone.lift({ player: ala, seat: 0 });
  await settle();
  expect(handOf(open)).toEqual(["Ala"]);
  return { stage, open };
}

test("somebody alone on a phone has no cover", async () => {
  const open = await new Stage([ala]).open();
  expect([handOf(open), next(open)]).toEqual([["Ala"], undefined]);
});

test("lifting the cover never shows the hand that was fetched before", async () => {
  const open = await new Stage([ala, olle], { to_act: [2] }).open();
  const hands: unknown[] = [];
  open.table.subscribe(() => hands.push(handOf(open)));
  expect(next(open)).toBe("Olle");
  open.phone.lift({ player: olle, seat: 2 });
  await settle();
  expect(hands.filter(Boolean)).toEqual([["Olle"]]);
});

test("addressing somebody else covers the hand, and addressing its owner does not", async () => {
  const { open } = await alaLooks();
  open.phone.address({ player: ala });
  expect(handOf(open)).toEqual(["Ala"]);
  open.phone.address({ player: olle });
  expect([handOf(open), open.table.value.legal_moves, next(open)]).toEqual([null, [], "Ala"]);
});

test("a takeback asks the holder first, and is put to the next over a covered hand that stays so", async () => {
  const { stage, open } = await alaLooks();
  await stage.happen({ takeback: { seat: 1, waiting_for: [2, 0] } }, { type: "takeback_asked" });
  expect([open.phone.asked.value?.seat, handOf(open)]).toEqual([0, ["Ala"]]);

  await stage.happen({ takeback: { seat: 1, waiting_for: [2] } }, { type: "takeback_agreed" });
  expect([open.phone.asked.value?.seat, handOf(open), next(open)]).toEqual([2, null, undefined]);

  await stage.happen({ takeback: null }, { type: "takeback_refused" });
  expect([handOf(open), next(open)]).toEqual([null, "Ala"]);
});

test("a hand is spent once its player has moved", async () => {
  const { stage, open } = await alaLooks();
  expect(open.phone.isSpent(open.table.value)).toBe(false);
  await stage.happen({ to_act: [1] }, played(0));
  expect(open.phone.isSpent(open.table.value)).toBe(true);
});

test("the last one left of those who shared the phone keeps the cover", async () => {
  const stage = new Stage([ala, olle], { to_act: [1] });
  const open = await stage.open();
  const seats: Table["seats"] = open.table.value.seats.map((seat) =>
    seat.seat === 2 ? { ...seat, player: "a stranger" } : seat,
  );
  await stage.happen({ seats }, { type: "seat_handed_over" });
  expect([handOf(open), next(open)]).toEqual([null, "Ala"]);
  expect(open.phone.unseated.value).toEqual([{ player: olle, seat: 2 }]);
});
