import { expect, test } from "vitest";
import type { Game } from "../../games/contract";
import { ala, bo, played, Stage } from "../../state/table/fixtures";
import { setLanguage } from "../../ui/words";
import { logLines } from "./log-lines";

const game: Game = {
  mount: () => ({ update() {}, destroy() {} }),
  describe: (event, ctx) => (event.type === "card_played" ? `${ctx.seatName(event.seat)} plays.` : null),
};

test("a move is credited to whoever had the seat when it was made", async () => {
  await setLanguage("en");
  const stage = new Stage([ala]);
  const seats = stage.view(ala).seats.map((seat) => ({
    ...seat,
    earlier: seat.seat === 1 ? [{ name: "Cy", until_version: 3 }] : [],
  }));
  await stage.happen({ seats }, played(1), { type: "seat_handed_over", seat: 1 }, played(1));
  const open = await stage.open();
  const lines = logLines({ open, game }, open.events.value.slice(1));
  expect(lines.map((line) => line.replace(/\p{Cf}/gu, ""))).toEqual([
    "Cy plays.",
    "A seat moved to another device: Bo plays it now.",
    "Bo plays.",
  ]);
});

test.each([
  [[ala], "Ala: bid 3."],
  [[ala, bo], "Ala makes a move."],
])("a secret move is named only on a phone that nobody shares", async (here, line) => {
  const stage = new Stage(here);
  const seats = stage.view(ala).seats.map((seat) => ({ ...seat, earlier: [] }));
  await stage.happen({ seats }, played(0, { text: "Ala makes a move.", own_text: "Ala: bid 3." }));
  const open = await stage.open();
  const plain: Game = { ...game, describe: (event) => event.text ?? null };
  expect(logLines({ open, game: plain }, open.events.value.slice(-1))).toEqual([line]);
});
