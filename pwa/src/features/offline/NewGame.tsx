// A new game on this device: against bots, or among the people who share it.

import { aboutGame, can } from "../../games/catalogue";
import { givenName } from "../../state/me";
import { beginOnDevice } from "../../state/on-device/device-table";
import { Field, Form, Submit, type Values } from "../../ui/forms";
import { go } from "../../ui/navigation";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { PracticeForm } from "../practice/PracticeForm";
import { practiseOnDevice } from "../practice/start";

const LONGEST_NAME = 40;

export function openNewGame(game: string): void {
  openSheet(aboutGame(game).name, (close) => (
    <>
      <PracticeForm game={game} modest={false} begin={practiseOnDevice} onStarted={close} />
      <h3>{t("offline.together")}</h3>
      <Together game={game} />
    </>
  ));
}

function Together({ game }: { game: string }) {
  const { minPlayers, maxPlayers } = aboutGame(game);
  const seats = Array.from({ length: maxPlayers }, (_, seat) => seat);

  async function begin(values: Values) {
    const people = seats.map((seat) => ({ name: values[seat] })).filter(({ name }) => name);
    go(`/table/${await beginOnDevice(game, { takebacks: can(game, "takebacks") }, people, null)}`);
  }
  return (
    <Form onSubmit={begin}>
      {seats.map((seat) => (
        <Field key={seat} label={t("offline.player", { number: seat + 1 })}>
          <input
            name={String(seat)}
            defaultValue={seat === 0 ? givenName.value : ""}
            required={seat < minPlayers}
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            autocomplete="off"
            dir="auto"
          />
        </Field>
      ))}
      <Submit kind="">{t("offline.playTogether")}</Submit>
    </Form>
  );
}
