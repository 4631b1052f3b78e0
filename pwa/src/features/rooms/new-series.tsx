// Planning a tournament or a league.

import { useState } from "preact/hooks";
import type { NewOptions, NewSeries, Room } from "../../api/schema";
import { aboutGame, allGames } from "../../games/catalogue";
import { lengthOfRounds } from "../../games/length";
import type { OpenRoom } from "../../state/room/open-room";
import { leagueOf } from "../../state/room/round";
import { Button } from "../../ui/controls";
import { Field, Form, RadioCards, Select, Submit, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { closeSheets, openSheet } from "../../ui/sheet";
import { duration } from "../../ui/time";
import { t } from "../../ui/words";
import { beginSeries } from "./requests";
import { TableSize } from "./SeatingChoices";
import type { InRoom } from "./Who";

const MOST_ROUNDS = 50;
const DAY = 86_400;
const TURN_SECONDS = [DAY / 2, DAY, 3 * DAY, 7 * DAY];

export function openNewSeries(open: OpenRoom): void {
  openSheet(t("room.newSeries"), () => <SeriesForm open={open} />);
}

function SeriesForm({ open }: InRoom) {
  const [count, setCount] = useState(allGames().length);
  const [chosen, setChosen] = useState<Values>({});
  const [size, setSize] = useState<number>();
  const isLeague = chosen.pace === "async";
  const rounds = Array.from({ length: count }, (_, index) => index + 1);
  const games = rounds.map((number) => aboutGame(chosen[`round.${number}`] ?? usualGame(number)));
  const players = open.room.value.members.filter(({ playing, here }) => playing && (here || isLeague)).length;
  const [least, most] = [
    Math.max(...games.map((game) => game.minPlayers)),
    Math.max(...games.map((game) => game.maxPlayers)),
  ];
  const tableSize = Math.min(most, Math.max(least, size ?? (isLeague ? sizeByTurns(players) : most)));
  const options: NewOptions = isLeague
    ? { pace: "async", turn_seconds: Number(chosen.seconds ?? DAY) }
    : { pace: "live", turn_seconds: null };
  const time = lengthOfRounds(
    games.map(({ id, maxPlayers }) => [id, largestTable(players, Math.min(tableSize, maxPlayers))]),
    options,
  );

  async function begin(values: Values) {
    await beginSeries(open, {
      name: values.name || null,
      games: rounds.map((number) => values[`round.${number}`]) as NewSeries["games"],
      pairing: values.pairing as NewSeries["pairing"],
      options,
      only_here: !isLeague,
      table_size: tableSize < most ? tableSize : null,
    });
    closeSheets();
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={begin} onChange={setChosen}>
      <Choice name="pace" values={["live", "async"]} />
      {isLeague && (
        <Field label={t("new.timeLimit")}>
          <Select
            name="seconds"
            options={TURN_SECONDS.map((each) => [each, duration(each)] as const)}
            value={DAY}
          />
        </Field>
      )}
      <div class="series-rounds">
        {rounds.map((number) => (
          <Field key={number} label={t("room.round", { number })}>
            <Select
              name={`round.${number}`}
              options={allGames().map(({ id, name }) => [id, name] as const)}
              value={usualGame(number)}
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
      <TableSize least={least} most={most} value={tableSize} onChoice={setSize} />
      <div role="status">
        {time && (
          <p>
            <strong>{t("room.seriesTakes", { time })}</strong>
          </p>
        )}
        {tableSize === 2 && players % 2 === 1 && <p class="muted">{t("room.oddOneOut")}</p>}
      </div>
      <Choice name="pairing" values={["mix", "swiss"]} />
      <Field label={t("room.seriesName")}>
        <input name="name" maxlength={40} dir="auto" />
      </Field>
      {endsAnother(open.room.value, isLeague) && <Note>{t("room.endsSeries")}</Note>}
      <Submit>{t("room.begin")}</Submit>
    </Form>
  );
}

function usualGame(round: number): string {
  return allGames()[(round - 1) % allGames().length].id;
}

/** Each further player lengthens a game by turns by weeks. Three play together, as one would always have a bye. */
function sizeByTurns(players: number): number {
  return players === 3 ? 3 : 2;
}

function largestTable(players: number, most: number): number {
  return Math.ceil(players / Math.max(1, Math.ceil(players / most)));
}

/** A league gives way only to another league. */
function endsAnother(room: Room, isLeague: boolean): boolean {
  const league = leagueOf(room);
  return (room.series?.status === "open" && room.series !== league) || (isLeague && league !== null);
}

/** The first is chosen at first. */
function Choice({ name, values }: { name: string; values: string[] }) {
  const options = values.map(
    (value) => [value, t(`room.${name}.${value}`), t(`room.${name}.${value}.note`)] as const,
  );
  return <RadioCards legend={t(`room.${name}`)} name={name} options={options} />;
}
