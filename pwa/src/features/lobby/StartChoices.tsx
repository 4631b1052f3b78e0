// The host's choice of who starts, and of the handicaps in a race.

import { useRef } from "preact/hooks";
import type { PlanChange, Table } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import { Field, Select } from "../../ui/forms";
import { seatName } from "../../ui/names";
import { extraTime } from "../../ui/time";
import { t } from "../../ui/words";
import "./start-choices.css";

const DRAWN = -1;
/** The longest are for racing a small child, or somebody who listens to the dice and finds the tile by ear. */
const HANDICAPS_MS = [0, 250, 500, 1000, 1500, 2000, 3000, 4000, 5000, 7000, 10_000, 15_000, 20_000];

type Change = (body: PlanChange) => Promise<unknown>;

/** Sends choices one after another. `settled` waits until the server has all that were made so far. */
export function usePlanner(send: Change): { change: Change; settled: () => Promise<unknown> } {
  const last = useRef<Promise<unknown>>(Promise.resolve());
  function change(body: PlanChange) {
    const sent = last.current.then(() => send(body));
    last.current = sent.catch(() => null);
    return sent;
  }
  return { change, settled: () => last.current };
}

export function StartChoices({ table: { game, seats, plan }, change }: { table: Table; change: Change }) {
  if (!plan || seats.length < aboutGame(game).minPlayers) return null;
  const names = seats.map(({ seat }) => [seat, seatName(seats, seat)] as const);
  const handicaps = plan.handicaps_ms;
  const times = [...new Set([...HANDICAPS_MS, ...(handicaps ?? [])])].map(
    (ms) => [ms, ms ? extraTime(ms) : t("lobby.noHandicap")] as const,
  );
  return (
    <div class="stack start-choices">
      <Field label={t("lobby.whoStarts")}>
        <Select
          options={[[DRAWN, t("lobby.drawn")], ...names]}
          value={plan.first_seat ?? DRAWN}
          onChoice={(seat) => change({ first_seat: seat === DRAWN ? null : seat })}
        />
      </Field>
      {handicaps && (
        <fieldset class="handicaps">
          <legend>{t("lobby.handicaps")}</legend>
          <p class="muted">{t("lobby.handicapsHow")}</p>
          {names.map(([seat, name]) => (
            <Field key={seat} label={name}>
              <Select
                options={times}
                value={handicaps[seat]}
                onChoice={(ms) =>
                  change({ handicaps_ms: names.map(([other]) => (other === seat ? ms : null)) })
                }
              />
            </Field>
          ))}
        </fieldset>
      )}
    </div>
  );
}
