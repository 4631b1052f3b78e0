// What is drawn of Horses away from its board: the rules, the score breakdown, and a player's times.

import type { ReviewedRound } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Picture } from "../shared/art";
import { RuleCards, ranking, ScoreRows } from "../shared/pages";
import { Spoken } from "../shared/Spoken";
import { Faces, TileArt, Won } from "./pieces";
import { type HorsesTable, rosetteNumber, tieBreak } from "./rules";
import { seconds, tileName } from "./words";

export function howTo() {
  const pictures = {
    grab: (
      <>
        <Faces colours={["yellow", "blue"]} />
        <span class="horses-sign">➜</span>
        <Placed tile="blue-yellow" mark="is-right" />
      </>
    ),
    once: (
      <>
        <Faces colours={["purple", "purple"]} />
        <Placed tile="purple-red" mark="is-wrong" />
        <Placed tile="purple" mark="is-right" />
      </>
    ),
    rosette: (
      <>
        <span class="horses-place is-taken">
          <Picture id="horses-shoe" />
        </span>
        <span class="horses-sign">➜</span>
        <Placed tile="rosette-3" mark="is-right" />
        <span class="horses-sign">+</span>
        <Placed tile="blue-green" />
      </>
    ),
    end: ["green-orange", "red-yellow", "rosette-5"].map((tile) => <Placed key={tile} tile={tile} />),
  };
  return <RuleCards game="horses" pictures={pictures} />;
}

function Placed({ tile, mark }: { tile: string; mark?: string }) {
  return (
    <span class={classes("horses-place", mark)}>
      <TileArt tile={tile} />
    </span>
  );
}

export function breakdown(table: HorsesTable, ctx: Context) {
  function detail(seat: number) {
    const tiles = table.state.won[seat];
    const rosettes = tiles.filter(rosetteNumber).sort();
    const horses = tiles.filter((tile) => !rosettes.includes(tile));
    return (
      <>
        <span>{t("horses.horses", { count: horses.length })}</span>
        <span>{t("horses.rosettes", { count: rosettes.length })}</span>
        <Won tiles={[...rosettes, ...horses]} />
      </>
    );
  }

  const order = ranking(table).map(({ seat }) => seat);
  const tieBreaks = order.slice(1).map((below, index) => {
    const how = tieBreak(table, order[index], below);
    return (
      how && (
        <p key={below}>
          {t(`horses.tie.${how}`, { name: ctx.seatName(order[index]), other: ctx.seatName(below) })}
        </p>
      )
    );
  });
  return (
    <div class="tally horses">
      <ScoreRows table={table} ctx={ctx} detail={detail} />
      {tieBreaks}
    </div>
  );
}

export function roundTimes(rounds: ReviewedRound[], seat: number) {
  const times = rounds.map(
    ({ grabs, target }) => grabs.find((grab) => grab.seat === seat && grab.tile === target)?.reaction_ms,
  );
  const known = times.filter((ms) => ms !== undefined);
  const rows = rounds.map(({ round, target, winner }, index) => {
    const ms = times[index];
    return (
      <li key={round}>
        <span class="horses-won">
          <TileArt tile={target} />
          <Spoken text={tileName(target)} />
        </span>
        <span class="horses-bar" style={{ "--share": (ms ?? 0) / Math.max(1, ...known) }} />
        <span>{ms === undefined ? "–" : seconds(ms)}</span>
        {winner === seat && <Picture id="shared-crown" />}
        {winner === seat && <Spoken text={t("horses.review.won")} />}
      </li>
    );
  });
  return (
    <div class="tally horses">
      <p>
        {known.length > 0 && (
          <strong>{t("horses.review.best", { time: seconds(Math.min(...known)) })} </strong>
        )}
        {t("horses.review.note")}
      </p>
      <ol class="horses-rounds">{rows}</ol>
    </div>
  );
}
