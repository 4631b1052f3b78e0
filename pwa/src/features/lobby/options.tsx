// A table's options: in plain words, and as the switches of a form.

import type { NewOptions, Options, Table } from "../../api/schema";
import { aboutGame, can, optionsInWords, variantsOf } from "../../games/catalogue";
import { Toggle, type Values } from "../../ui/forms";
import { duration } from "../../ui/time";
import { t } from "../../ui/words";

export function OptionsInWords({ table: { game, options } }: { table: Pick<Table, "game" | "options"> }) {
  const { pace, turn_seconds, hints, takebacks } = options;
  const phrases = [
    t(`pace.${pace}`),
    turn_seconds ? t("options.timeLimit", { time: duration(turn_seconds) }) : t("new.noLimit"),
    can(game, "hints") && t(hints ? "options.hints" : "options.noHints"),
    takebacks && t("options.takebacks"),
    ...optionsInWords(game, options),
  ];
  return (
    <ul class="chips">
      {phrases.filter(Boolean).map((phrase) => (
        <li key={phrase} class="chip">
          {phrase}
        </li>
      ))}
    </ul>
  );
}

/** `options` are those that are on at first. */
export function OptionSwitches(props: { game: string; options: Partial<Options>; hintsNote: string }) {
  const { game, options, hintsNote } = props;
  const { variants = {} } = aboutGame(game);
  const on = variantsOf(game, options);
  return (
    <>
      {Object.keys(variants).map((variant) => (
        <Toggle
          key={`${game} ${variant}`}
          name={`variant.${variant}`}
          label={t(`${game}.variant.${variant}`)}
          note={t(`${game}.variant.${variant}.note`)}
          checked={on.includes(variant)}
        />
      ))}
      {can(game, "hints") && (
        <Toggle name="hints" label={t("new.hints")} note={hintsNote} checked={options.hints} />
      )}
      {can(game, "takebacks") && (
        <Toggle
          name="takebacks"
          label={t("new.takebacks")}
          note={t("new.takebacksNote")}
          checked={options.takebacks}
        />
      )}
    </>
  );
}

/** From the values of a form that holds `OptionSwitches`. */
export function switchedOptions(game: string, values: Values): NewOptions {
  const chosen = Object.entries(aboutGame(game).variants ?? {}).filter(
    ([name]) => `variant.${name}` in values,
  );
  const basics = { hints: "hints" in values, takebacks: "takebacks" in values };
  return Object.assign(basics, ...chosen.map(([, { options }]) => options));
}
