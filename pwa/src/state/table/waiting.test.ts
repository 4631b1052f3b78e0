import { expect, test } from "vitest";
import type { Table } from "../../api/schema";
import { ala, Stage } from "./fixtures";
import { stallOf } from "./waiting";

const ago = (seconds: number | null) =>
  seconds === null ? null : new Date(Date.now() - seconds * 1000).toJSON();

test.each([
  ["live", 30, 30, null],
  ["live", 61, 61, "stalled"],
  ["live", 61, -119, null],
  ["async", 200_000, null, null],
  ["async", 200_000, -5000, null],
  ["async", 200_000, 5000, "stalledForDays"],
])(
  "%s, after %d s and allowed %s s ago, a stand-in is offered as %s",
  async (pace, waited, allowed, stall) => {
    const now = {
      options: { pace },
      to_act: [1],
      waiting_since: ago(waited),
      you_may_replace_from: [null, ago(allowed), null],
    };
    const open = await new Stage([ala], now as Partial<Table>).open();
    expect(stallOf(open, open.table.value.seats[1], { race: false })).toBe(stall);
  },
);
