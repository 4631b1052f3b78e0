// What everybody can see beside the sea: the ships, and each colour's value and figures.

import { Face } from "../../ui/avatars/faces";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Spoken } from "../shared/Spoken";
import { SeatTag, seatClasses, seatStyle } from "../shared/seats";
import { signed } from "../shared/text";
import { Figure, Ship } from "./pieces";
import { type Colour, coloursOf, type KrabyTable, scoreOf } from "./rules";
import type { Turn } from "./turn";
import { creature } from "./words";

export function Fleet({ table, ctx }: { table: KrabyTable; ctx: Context }) {
  const quays = table.state.holds.map((cargo, seat) => {
    const score = scoreOf(table.state, seat);
    return (
      <li key={seat} class="kraby-quay">
        <div
          class={classes("kraby-mooring", ...seatClasses(table, seat))}
          style={seatStyle(seat, ctx)}
          data-seat={seat}
        >
          <SeatTag table={table} seat={seat} ctx={ctx} />
          <strong class="kraby-score" aria-hidden="true">
            {signed(score)}
          </strong>
          <Spoken text={t("kraby.points", { count: score })} />
          <Ship cargo={cargo} emblem={<Face of={table.seats[seat]} />} />
        </div>
      </li>
    );
  });
  return <ul class="kraby-fleet">{quays}</ul>;
}

interface MarketProps {
  turn: Turn;
  onPick: (colour: Colour, click: MouseEvent) => void;
}

/** A stall for each colour. In the claim step the stalls are buttons. */
export function Market({ turn, onPick }: MarketProps) {
  return (
    <ul class="kraby-market">
      {coloursOf(turn.table.state).map((colour) => (
        <li key={colour}>
          <Stall colour={colour} turn={turn} onPick={onPick} />
        </li>
      ))}
    </ul>
  );
}

function Stall({ colour, turn, onPick }: MarketProps & { colour: Colour }) {
  const { values, figures, holds } = turn.table.state;
  const preview = turn.preview?.colour === colour ? turn.preview : null;
  const value = preview?.after ?? values[colour];
  const left = figures[colour];
  const claimed = holds.flat().filter((held) => held === colour).length;
  const stall = { class: classes("kraby-stall", preview && "is-previewed"), "data-colour": colour };
  const wares = (
    <>
      <Figure colour={colour} />
      <strong class="kraby-value" aria-hidden="true">
        {signed(value)}
      </strong>
      <span class="kraby-stock">
        {Array.from({ length: left + claimed }, (_, dot) => (
          <i key={dot} class={classes(dot >= left && "is-gone")} />
        ))}
      </span>
      <Spoken text={t("kraby.stall", { colour: creature(colour), value, count: left })} />
    </>
  );
  if (turn.step !== "claim") return <div {...stall}>{wares}</div>;
  return (
    <button
      type="button"
      {...stall}
      data-key={`figure-${colour}`}
      aria-pressed={turn.choice.figure === colour}
      aria-disabled={turn.faultOf({ colour }) !== null}
      onClick={(click) => onPick(colour, click)}
    >
      {wares}
    </button>
  );
}
