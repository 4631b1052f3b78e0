// Entering and correcting the scores of a game that was played with a real box.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { BoxResult } from "../../api/schema";
import { allGames, loadGame } from "../../games/catalogue";
import type { OpenRoom } from "../../state/room/open-room";
import { Button } from "../../ui/controls";
import { Field, Form, Select, Submit, Toggle, type Values } from "../../ui/forms";
import { useLoad } from "../../ui/loading";
import { closeSheets, confirmFirst, openSheet } from "../../ui/sheet";
import { isolate, listOf, t } from "../../ui/words";
import { openCalculator } from "./calculator";
import { deleteBoxResult, enterBoxResult, readBoxResults } from "./requests";
import { type InRoom, namesOf } from "./Who";
import "./club.css";

const ANOTHER_GAME = "";

export async function openBoxGame(open: OpenRoom): Promise<void> {
  const entered = signal((await readBoxResults(open)).results);

  async function takeOut({ id }: BoxResult) {
    await deleteBoxResult(open, id);
    entered.value = entered.value.filter((each) => each.id !== id);
  }
  const correct = (result: BoxResult) =>
    openSheet(t("box.correct"), () => (
      <>
        <ScoresForm open={open} old={result} />
        <Button
          kind="danger"
          onPress={() =>
            confirmFirst(t("box.takeOut"), t("box.takeOutWarning"), () => takeOut(result).then(closeSheets))
          }
        >
          {t("box.takeOut")}
        </Button>
      </>
    ));

  openSheet(t("box.title"), () => (
    <>
      <ScoresForm open={open} like={entered.value.at(0)} />
      {entered.value.length > 0 && <h3>{t("box.entered")}</h3>}
      <ul class="seat-list box-results">
        {entered.value.map((result) => (
          <li key={result.id} data-meaning={result.id}>
            <p>
              <strong>{ours(result.game)?.name ?? isolate(result.game)}</strong>{" "}
              {listOf(result.scores.map(({ member, score }) => `${nameOf(open, member)} ${score}`))}
            </p>
            <Button kind="small" onPress={() => correct(result)}>
              {t("box.correct")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  ));
}

/** It corrects `old`, or begins with the game of `like`. */
function ScoresForm({ open, old, like = old }: InRoom & { old?: BoxResult; like?: BoxResult }) {
  const [game, setGame] = useState(like ? (ours(like.game)?.id ?? ANOTHER_GAME) : allGames()[0].id);
  const [scores, setScores] = useState<Record<string, string>>(
    Object.fromEntries(old?.scores.map(({ member, score }) => [member, String(score)]) ?? []),
  );
  const [ids] = useState(() => {
    const hereFirst = open.room.value.members
      .filter(({ bot, program }) => !bot && !program)
      .sort((one, other) => Number(other.here) - Number(one.here));
    return [...new Set([...Object.keys(scores), ...hereFirst.map(({ id }) => id)])];
  });
  // The fields are made afresh with each sum, and otherwise keep what is typed.
  const [sums, setSums] = useState(0);
  const [isShort, setShort] = useState(false);
  const { value: loaded } = useLoad(
    async () => (game ? { id: game, ...(await loadGame(game)) } : null),
    [game],
  );
  const calculator = loaded?.id === game && loaded.calculator;

  function takeSum(sum: Record<string, string>) {
    setScores(sum);
    setSums(sums + 1);
  }

  async function save({ title, lowest, ...typed }: Values) {
    const given = ids.filter((id) => typed[id]).map((member) => ({ member, score: Number(typed[member]) }));
    setShort(given.length < 2);
    if (given.length < 2) return;
    await enterBoxResult(open, {
      game: game || title,
      scores: given,
      lowest_wins: Boolean(lowest),
      replaces: old?.id,
    });
    closeSheets();
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={save}>
      <Field label={t("box.game")}>
        <Select
          options={[
            ...allGames().map(({ id, name }) => [id, name] as const),
            [ANOTHER_GAME, t("room.changeGame")],
          ]}
          value={game}
          onChoice={setGame}
        />
      </Field>
      {game === ANOTHER_GAME && (
        <>
          <Field label={t("box.name")}>
            <input
              name="title"
              required
              maxlength={100}
              dir="auto"
              defaultValue={like && !ours(like.game) ? like.game : ""}
            />
          </Field>
          <Toggle label={t("box.lowestWins")} name="lowest" checked={like?.lowest_wins} />
        </>
      )}
      {calculator && (
        <Button onPress={() => openCalculator(open, { game, calculator, ids, onDone: takeSum })}>
          {t("box.calculate")}
        </Button>
      )}
      <p class="muted">{t("box.how")}</p>
      <div key={sums} class="box-scores">
        {ids.map((id) => (
          <Field key={id} label={nameOf(open, id)}>
            <input type="number" step="any" name={id} defaultValue={scores[id]} />
          </Field>
        ))}
      </div>
      {isShort && (
        <p class="problem" role="alert">
          {t("box.needsTwo")}
        </p>
      )}
      <Submit>{t("action.save")}</Submit>
    </Form>
  );
}

function ours(game: string) {
  return allGames().find(({ id }) => id === game);
}

function nameOf(open: OpenRoom, id: string): string {
  return namesOf(open, [{ id, name: "" }]);
}
