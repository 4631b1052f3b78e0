// Challenging somebody: first the game and any further players, then the table's options.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { aboutGame } from "../../games/catalogue";
import { GamePictures } from "../../games/GamePictures";
import { mayChallenge, type Opponent } from "../../state/opponents";
import type { Identity } from "../../state/storage";
import { Toggle } from "../../ui/forms";
import { openSheet } from "../../ui/sheet";
import { explain, toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { openNewTable } from "../new-table/sheet";
import { nameOf } from "./people";

/** @param known those of them who can be challenged are offered too */
export function openChallenge(rival: Opponent, known: Opponent[]): void {
  const others = known.filter((other) => other.id !== rival.id && mayChallenge(other));
  openSheet(t("challenge.title", { name: nameOf(rival) }), () => <Choices rival={rival} others={others} />);
}

function Choices({ rival, others }: { rival: Opponent; others: Opponent[] }) {
  const [chosen, setChosen] = useState([rival]);

  function choose(game: string) {
    const { name, maxPlayers } = aboutGame(game);
    if (chosen.length >= maxPlayers) return toast(t("challenge.tooMany", { game: name, most: maxPlayers }));
    const send = (host: Identity, tableId: string) => inviteAll(host, tableId, chosen);
    return openNewTable(game, { sit: true, challenge: { names: chosen.map(nameOf), send } });
  }

  return (
    <>
      {others.length > 0 && (
        <details class="more-players">
          <summary>{t("challenge.more")}</summary>
          {others.map((other) => (
            <Toggle
              key={other.id}
              label={nameOf(other)}
              checked={chosen.includes(other)}
              onChange={(on) => setChosen(on ? [...chosen, other] : chosen.filter((each) => each !== other))}
            />
          ))}
        </details>
      )}
      <GamePictures onChoose={choose} only={(game) => chosen.every((each) => mayChallenge(each, game))} />
    </>
  );
}

/** A challenge that reaches nobody leaves no table behind. */
async function inviteAll(as: Identity, tableId: string, people: Opponent[]) {
  const params = { path: { table_id: tableId } };
  const sent = await Promise.allSettled(
    people.map(({ id }) => api.post("/tables/{table_id}/invitations", { as, params, body: { player: id } })),
  );
  const refused = sent.flatMap((each, index) =>
    each.status === "rejected" ? { ...each, to: people[index] } : [],
  );
  if (refused.length === people.length) {
    await api.post("/tables/{table_id}/close", { as, params });
    throw refused[0].reason;
  }
  const lines = refused.map(({ to, reason }) => t("talk.said", { name: nameOf(to), text: explain(reason) }));
  if (lines.length > 0) toast(lines.join(" "));
}
