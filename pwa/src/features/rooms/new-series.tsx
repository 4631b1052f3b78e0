// Planning a tournament or a league.

import { useState } from "preact/hooks";
import type { NewSeries } from "../../api/schema";
import { allGames } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { Button } from "../../ui/controls";
import { Field, Form, RadioCards, Select, Submit, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { closeSheets, openSheet } from "../../ui/sheet";
import { duration } from "../../ui/time";
import { t } from "../../ui/words";
import { beginSeries } from "./requests";
import type { InRoom } from "./Who";

const MOST_ROUNDS = 50;
const DAY = 86_400;
const TURN_SECONDS = [DAY / 2, DAY, 3 * DAY, 7 * DAY];

export function openNewSeries(open: OpenRoom): void {
  openSheet(t("room.newSeries"), () => <SeriesForm open={open} />);
}

function SeriesForm({ open }: InRoom) {
  const [count, setCount] = useState(allGames().length);
  const [isLeague, setLeague] = useState(false);
  const rounds = Array.from({ length: count }, (_, index) => index + 1);

  async function begin(values: Values) {
    await beginSeries(open, {
      name: values.name || null,
      games: rounds.map((number) => values[`round.${number}`]) as NewSeries["games"],
      pairing: values.pairing as NewSeries["pairing"],
      options: isLeague
        ? { pace: "async", turn_seconds: Number(values.seconds) }
        : { pace: "live", turn_seconds: null },
    });
    closeSheets();
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={begin} onChange={({ pace }) => setLeague(pace === "async")}>
      <Choice name="pace" values={["live", "async"]} />
      {isLeague && (
        <Field label={t("new.timeLimit")}>
          <Select
            name="seconds"
            options={TURN_SECONDS.map((each) => [each, duration(each)] as const)}
            value={3 * DAY}
          />
        </Field>
      )}
      <div class="series-rounds">
        {rounds.map((number) => (
          <Field key={number} label={t("room.round", { number })}>
            <Select
              name={`round.${number}`}
              options={allGames().map(({ id, name }) => [id, name] as const)}
              value={allGames()[(number - 1) % allGames().length].id}
            />
          </Field>
        ))}
      </div>
      <div class="buttons">
        <Button kind="small" icon="plus" disabled={count === MOST_ROUNDS} onPress={() => setCount(count + 1)}>
          {t("room.addRound")}
        </Button>
        <Button kind="small" disabled={count === 1} onPress={() => setCount(count - 1)}>
          {t("room.dropRound")}
        </Button>
      </div>
      <Choice name="pairing" values={["mix", "swiss"]} />
      <Field label={t("room.seriesName")}>
        <input name="name" maxlength={40} dir="auto" />
      </Field>
      {open.room.value.series?.status === "open" && <Note>{t("room.endsSeries")}</Note>}
      <Submit>{t("room.begin")}</Submit>
    </Form>
  );
}

/** The first is chosen at first. */
function Choice({ name, values }: { name: string; values: string[] }) {
  const options = values.map(
    (value) => [value, t(`room.${name}.${value}`), t(`room.${name}.${value}.note`)] as const,
  );
  return <RadioCards legend={t(`room.${name}`)} name={name} options={options} />;
}
