import type { Seat } from "../../api/schema";
import { Drawn } from "../../games/Board";
import { contextFor } from "../../games/context";
import { wasUndone } from "../../state/table/history";
import { classes } from "../../ui/classes";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import type { AtTable } from "../stage/stage";

/** Every hand at a version, from the record, which hides nothing. */
export function AllHands({ open, game, seats, version }: AtTable & { seats: Seat[]; version: number }) {
  const { value: record, error } = useLoad(() => open.source.record(), [open]);
  if (error) throw error;
  const standing = record?.events.slice(0, version).filter((event, _, log) => !wasUndone(event, log));
  const hands = game.hands?.(standing ?? [], contextFor(seats, { mode: "replay" }));
  return (
    <ul class={classes("all-hands", open.table.value.game)} tabindex={0}>
      {seats.map(({ seat }) => (
        <li key={seat}>
          <bdi>{seatName(seats, seat)}</bdi>
          <span>
            <Drawn drawing={hands?.[seat]} />
          </span>
        </li>
      ))}
    </ul>
  );
}
