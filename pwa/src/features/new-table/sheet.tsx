// Making a table for friends, with its options.

import { useState } from "preact/hooks";
import type { NewOptions, Options } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import { lengthInWords } from "../../games/length";
import { ensureScreenHost, givenName, ownerNamed } from "../../state/me";
import { createTable } from "../../state/seating";
import type { Identity } from "../../state/storage";
import { Field, Form, RadioCards, Select, Submit, type Values } from "../../ui/forms";
import { go } from "../../ui/navigation";
import { openSheet } from "../../ui/sheet";
import { duration } from "../../ui/time";
import { listOf, t } from "../../ui/words";
import { NameField } from "../identity/NameField";
import { OptionSwitches, switchedOptions } from "../lobby/options";

type Pace = Options["pace"];

const HOUR = 3600;
const DAY = 24 * HOUR;
const NO_LIMIT = 0;
const PACES: Pace[] = ["live", "async"];
const TURN_SECONDS: Record<Pace, { choices: number[]; usual: number }> = {
  live: { choices: [NO_LIMIT, 15, 30, 60, 120], usual: NO_LIMIT },
  async: { choices: [HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, NO_LIMIT], usual: 3 * DAY },
};

interface Seating {
  /** A table screen makes the table without sitting at it. */
  sit: boolean;
  /** Those who are invited as the table is made. It starts when they have answered. */
  challenge?: { names: string[]; send(host: Identity, tableId: string): Promise<void> };
}

export function openNewTable(game: string, seating: Seating): void {
  const params = { game: aboutGame(game).name, names: listOf(seating.challenge?.names ?? []) };
  openSheet(t(seating.challenge ? "challenge.toGame" : "new.title", params), () => (
    <NewTableForm game={game} {...seating} />
  ));
}

function NewTableForm({ game, sit, challenge }: Seating & { game: string }) {
  const [asksName] = useState(sit && !givenName.peek());
  const [pace, setPace] = useState<Pace>(challenge ? "async" : "live");
  const [seconds, setSeconds] = useState(TURN_SECONDS[pace].usual);
  const [switches, setSwitches] = useState<Values>({});
  const optionsWith = (values: Values): NewOptions => ({
    ...switchedOptions(game, values),
    pace,
    turn_seconds: seconds || null,
  });
  const limits = TURN_SECONDS[pace].choices.map(
    (each) => [each, each ? duration(each) : t("new.noLimit")] as const,
  );

  function choosePace(chosen: Pace) {
    setPace(chosen);
    setSeconds(TURN_SECONDS[chosen].usual);
  }

  async function create(values: Values) {
    const host = await (sit ? ownerNamed(values.name) : ensureScreenHost(t("screen.title")));
    const options = { ...optionsWith(values), ...(challenge && { start_when_answered: true }) };
    const table = await createTable(host, game, options, { sit });
    await challenge?.send(host, table.id);
    go(`/${sit ? "table" : "tv"}/${table.id}`);
  }

  return (
    <Form onSubmit={create} onChange={setSwitches}>
      {asksName && <NameField label={t("player.yourName")} />}
      {sit && (
        <RadioCards
          legend={t("new.pace")}
          name="pace"
          options={PACES.map((each) => [each, t(`pace.${each}`), t(`pace.${each}Note`)])}
          chosen={pace}
          onChoice={choosePace}
        />
      )}
      <Field label={t("new.timeLimit")}>
        <Select name="seconds" options={limits} value={seconds} onChoice={setSeconds} />
      </Field>
      <OptionSwitches game={game} options={{ takebacks: true }} hintsNote={t("new.hintsNote")} />
      <p class="muted" role="status">
        {lengthInWords(game, optionsWith(switches), challenge && challenge.names.length + 1)}
      </p>
      <Submit>{t(challenge ? "challenge.send" : "new.create")}</Submit>
    </Form>
  );
}
