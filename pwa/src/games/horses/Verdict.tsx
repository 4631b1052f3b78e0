// The announcer's board: how the last round ended, or how this player's grab went.

import type { ComponentChildren } from "preact";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { SeatBadge } from "../shared/seats";
import { shortened } from "../shared/text";
import type { OwnGrab } from "./grab";
import { Faces, TileArt } from "./pieces";
import { type HorsesTable, timesOf } from "./rules";
import { countedSum, seconds, tileName } from "./words";

export function OwnVerdict({ grab: { tile, right, ms, handicap } }: { grab: OwnGrab }) {
  const note = handicap
    ? t("horses.own.right.handicap", { time: seconds(handicap) })
    : t("horses.own.right.note");
  return (
    <Notice
      headline={right ? t("horses.own.right", { time: seconds(ms) }) : t("horses.own.wrong")}
      note={right ? note : t("horses.own.wrong.note")}
    >
      <TileArt tile={tile} />
    </Notice>
  );
}

export function RoundVerdict({ table, own, ctx }: { table: HorsesTable; own: OwnGrab | null; ctx: Context }) {
  const round = table.state.last_round;
  if (!round) {
    return (
      <Notice headline={t("horses.first")} note={t("horses.first.note")}>
        <span class="horses-example">
          <Faces colours={["blue", "yellow"]} />
        </span>
        <TileArt tile="blue-yellow" />
      </Notice>
    );
  }
  const { winner, target, stolen } = round;
  const tile = tileName(target);
  if (winner === null) {
    return (
      <Notice headline={t("horses.nobody")} note={t("horses.nobody.note", { tile })}>
        <TileArt tile={target} />
      </Notice>
    );
  }

  const { ms, margin } = timesOf(round);
  const counted = countedSum(round, own);
  const headline = t(margin ? "horses.won.by" : "horses.won.in", {
    name: shortened(ctx.seatName(winner)),
    time: seconds(margin || ms),
  });
  const prize = stolen
    ? t("horses.won.stolen", { name: shortened(ctx.seatName(stolen.seat)) })
    : t("horses.won.note", { tile });
  return (
    <Notice headline={headline} note={counted ?? prize}>
      <TileArt tile={target} />
      {stolen && !counted && <TileArt tile={stolen.tile} />}
      <SeatBadge table={table} seat={winner} ctx={ctx} />
    </Notice>
  );
}

/** The children are pictures, which say it all to a player who cannot read. */
function Notice({
  headline,
  note,
  children,
}: {
  headline: string;
  note: string;
  children: ComponentChildren;
}) {
  return (
    <>
      <span class="horses-pictures">{children}</span>
      <p>
        <strong>{headline}</strong> {note}
      </p>
    </>
  );
}
