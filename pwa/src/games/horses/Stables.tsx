import type { HorsesState } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Spoken } from "../shared/Spoken";
import { SeatTag, seatStyle } from "../shared/seats";
import { Won } from "./pieces";
import type { HorsesTable } from "./rules";
import { seconds } from "./words";

/** What each player has won, and how their grab went. */
export function Stables({ table, ctx }: { table: HorsesTable; ctx: Context }) {
  const { won, phase, roller } = table.state;
  const stables = won.map((tiles, seat) => {
    const isRolling = table.status === "playing" && phase === "roll" && seat === roller;
    const handicap = table.handicaps_ms?.[seat] ?? 0;
    return (
      <li
        key={seat}
        class={classes("horses-stable", seat === table.you && "is-you", isRolling && "is-acting")}
        data-seat={seat}
        style={seatStyle(seat, ctx)}
      >
        <SeatTag table={table} seat={seat} ctx={ctx} />
        <span class="horses-count" aria-hidden="true">
          {tiles.length}
        </span>
        <Spoken text={t("horses.tiles", { count: tiles.length })} />
        <span class="horses-times">
          <span class="horses-time">{grabNote(table.state, seat)}</span>
          {handicap > 0 && <span class="horses-handicap">{`+${seconds(handicap)}`}</span>}
        </span>
        <Won tiles={tiles} />
      </li>
    );
  });
  return <ul class="horses-stables">{stables}</ul>;
}

function grabNote({ grabbed, last_round: lastRound }: HorsesState, seat: number) {
  if (grabbed.length > 0) return grabbed.includes(seat) ? t("horses.done") : "";
  const grab = lastRound?.grabs.find((made) => made.seat === seat);
  // A miss is shown to its player alone, and never stands beside a name.
  return grab && grab.tile === lastRound?.target ? seconds(grab.ms) : "";
}
