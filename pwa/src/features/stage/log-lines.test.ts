import { expect, test } from "vitest";
import type { Game } from "../../games/contract";
import { ala, played, Stage } from "../../state/table/fixtures";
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
