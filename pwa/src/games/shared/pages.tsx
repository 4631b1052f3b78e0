// The frames of a game's two pages: how to play, and the score breakdown.

import type { ComponentChildren } from "preact";
import type { Table } from "../../api/schema.d";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { SeatTag } from "./seats";
import { signed } from "./text";

/** A card for each rule, in order: its picture, and the messages `<game>.how.<rule>.title` and `.text`. */
export function RuleCards({ game, pictures }: { game: string; pictures: Record<string, ComponentChildren> }) {
  return (
    <ol class={`rule-cards ${game}`}>
      {Object.entries(pictures).map(([rule, picture]) => (
        <li key={rule} class="rule-card">
          <div class="rule-picture" aria-hidden="true">
            {picture}
          </div>
          <p>
            <strong>{t(`${game}.how.${rule}.title`)}</strong>
            {t(`${game}.how.${rule}.text`)}
          </p>
        </li>
      ))}
    </ol>
  );
}

interface ScoreProps {
  table: Table;
  ctx: Context;
  detail: (seat: number) => ComponentChildren;
}

/** A row for each player, by place, that shows where the score came from. */
export function ScoreRows({ table, ctx, detail }: ScoreProps) {
  return (
    <ol class="score-rows">
      {ranking(table).map(({ seat, place }) => (
        <li key={seat} class={place === 1 ? "is-winner" : undefined}>
          <span class="score-rows-place">{place}.</span>
          <SeatTag table={table} seat={seat} ctx={ctx} />
          <strong class="score-rows-total">{signed(table.result?.scores[seat] ?? 0)}</strong>
          <div class="score-rows-detail">{detail(seat)}</div>
        </li>
      ))}
    </ol>
  );
}

export function ranking({ places }: Table) {
  return (places ?? []).map((place, seat) => ({ seat, place })).sort((a, b) => a.place - b.place);
}
