import { aboutGame, BOT_LEVELS } from "../../games/catalogue";
import { Field, Form, Select, Submit, type Values } from "../../ui/forms";
import { t } from "../../ui/words";
import { BOT_DELAYS_MS, lastPractice, startPractice } from "./start";

interface Props {
  game: string;
  /** Something else on the sheet is the first choice. */
  modest: boolean;
  begin?: typeof startPractice;
  onStarted: () => void;
}

export function PracticeForm({ game, modest, begin = startPractice, onStarted }: Props) {
  const { race, minPlayers, maxPlayers } = aboutGame(game);
  const last = lastPractice(game);
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, more) => minPlayers - 1 + more);
  const speeds = Object.keys(BOT_DELAYS_MS).map((speed) => [speed, t(`practice.speed.${speed}`)] as const);

  async function start(values: Values) {
    await begin(game, { ...last, ...values, bots: Number(values.bots) });
    onStarted();
  }
  return (
    <Form onSubmit={start}>
      <Field label={t("practice.level")}>
        <Select
          name="level"
          value={last.level}
          options={BOT_LEVELS.map((level) => [level, t(`bot.${level}`)])}
        />
      </Field>
      <Field label={t("practice.bots")}>
        <Select name="bots" value={last.bots} options={counts.map((count) => [count, String(count)])} />
      </Field>
      {!race && (
        <Field label={t("practice.speed")}>
          <Select name="speed" value={last.speed} options={speeds} />
        </Field>
      )}
      <Submit kind={modest ? "" : "primary"}>{t("practice.start")}</Submit>
    </Form>
  );
}
