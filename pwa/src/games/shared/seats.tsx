// How a player appears on a board.

import type { Table } from "../../api/schema.d";
import { Face, faceOf } from "../../ui/avatars/faces";
import { Presence } from "../../ui/presence";
import type { Context } from "../contract";
import { Picture } from "./art";
import { lettersOf, marksOf } from "./text";

export interface SeatProps {
  table: Table;
  seat: number;
  ctx: Context;
}

export function seatStyle(seat: number, ctx: Context) {
  return { "--seat": ctx.seatColour(seat) };
}

/** The classes that mark the viewer's own place, and whoever the table is waiting for. */
export function seatClasses(table: Table, seat: number) {
  return [seat === table.you && "is-you", table.to_act.includes(seat) && "is-acting"];
}

/** A player's picture, or else their initial, on their colour. */
export function SeatBadge({ table: { seats }, seat, ctx }: SeatProps) {
  const mark = marksOf(seats.map((_, each) => ctx.seatName(each)))[seat];
  return (
    <span class="seat-badge" style={seatStyle(seat, ctx)} aria-hidden="true">
      {faceOf(seats[seat]) ? (
        <Face of={seats[seat]} />
      ) : lettersOf(mark).length > 1 ? (
        <small>{mark}</small>
      ) : (
        mark
      )}
    </span>
  );
}

/** A seat's badge, presence and name, with a robot while a bot stands in, or if one played most of a finished game. */
export function SeatTag({ table, seat, ctx }: SeatProps) {
  const name = ctx.seatName(seat);
  const { stand_in, mostly_bot } = table.seats[seat];
  return (
    <span class="seat-tag">
      <span class="seat-portrait">
        <SeatBadge table={table} seat={seat} ctx={ctx} />
        <Presence seat={seat} state={ctx.presence(seat)} />
      </span>
      <bdi class="seat-tag-name" title={name} style={{ "--letters": lettersOf(name).length }}>
        {(table.status === "playing" ? stand_in : mostly_bot) && (
          <Picture id="shared-robot" class="seat-robot" />
        )}
        {name}
      </bdi>
    </span>
  );
}
