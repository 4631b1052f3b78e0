// The count at the end of a game with the real box: what is in each hold, and then those colours' groups.

import { useLayoutEffect, useState } from "preact/hooks";
import { Field, Select } from "../../ui/forms";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { signed } from "../shared/text";
import { Figure } from "./pieces";
import { type Colour, HOLDS, POINTS_BY_SIZE, scoreOf, valueOfGroups } from "./rules";
import "./calculator.css";

const COLOURS: Colour[] = ["blue", "green", "orange", "pink", "yellow"];
const LARGEST = POINTS_BY_SIZE.length - 1;
const SIZES_THAT_SCORE = [...POINTS_BY_SIZE.keys()].filter((size) => POINTS_BY_SIZE[size] !== 0);
const MOST_TILES = 24;

export function calculator(players: number, report: (scores: number[]) => void, ctx: Context) {
  return <Calculator players={players} report={report} ctx={ctx} />;
}

function Calculator(props: { players: number; report: (scores: number[]) => void; ctx: Context }) {
  const { players, report, ctx } = props;
  const [holds, setHolds] = useState<(Colour | null)[][]>(Array(players).fill(HOLDS.map(() => null)));
  const [groups, setGroups] = useState<Partial<Record<Colour, number[]>>>({});
  const values = Object.fromEntries(COLOURS.map((colour) => [colour, valueOfGroups(groups[colour])]));
  const scores = holds.map((_, seat) => scoreOf({ holds, values }, seat));
  useLayoutEffect(() => void report(scores));

  const load = (seat: number, hold: number, colour: Colour | "") =>
    setHolds(changed(holds, seat, changed(holds[seat], hold - 1, colour || null)));
  const count = (colour: Colour, size: number, many: number) =>
    setGroups({ ...groups, [colour]: changed(groups[colour] ?? POINTS_BY_SIZE.map(() => 0), size, many) });

  return (
    <div class="stack kraby kraby-calculator">
      <p class="muted">{t("kraby.sum.how")}</p>
      {holds.map((ship, seat) => (
        <fieldset key={seat}>
          <legend>{`${ctx.seatName(seat)}: ${t("kraby.points", { count: scores[seat] })}`}</legend>
          {HOLDS.map((hold) => (
            <Field key={hold} label={t("kraby.hold", { hold })}>
              <Select<Colour | "">
                options={[["", "–"], ...COLOURS.map((colour) => [colour, t(`kraby.sum.${colour}`)] as const)]}
                value={ship[hold - 1] ?? ""}
                onChoice={(colour) => load(seat, hold, colour)}
              />
            </Field>
          ))}
        </fieldset>
      ))}
      {COLOURS.filter((colour) => holds.flat().includes(colour)).map((colour) => (
        <fieldset key={colour}>
          <legend>
            <Figure colour={colour} /> {`${t(`kraby.sum.${colour}`)}: ${signed(values[colour])}`}
          </legend>
          {SIZES_THAT_SCORE.map((size) => (
            <Field key={size} label={t("kraby.sum.size", { size: size === LARGEST ? `${size}+` : size })}>
              <Select
                options={Array.from(
                  { length: MOST_TILES / size + 1 },
                  (_, many) => [many, `${many}`] as const,
                )}
                value={groups[colour]?.[size] ?? 0}
                onChoice={(many) => count(colour, size, many)}
              />
            </Field>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function changed<Item>(items: Item[], index: number, item: Item): Item[] {
  return items.map((old, at) => (at === index ? item : old));
}
