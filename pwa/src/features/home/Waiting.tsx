// All that waits for me: games that are ready to start, my turns by deadline, and challenges.

import { useEffect, useRef, useState } from "preact/hooks";
import { aboutGame } from "../../games/catalogue";
import { cue } from "../../games/cues";
import { showBadge } from "../../state/device/badge";
import type { Overview } from "../../state/overview";
import type { Identity } from "../../state/storage";
import { byUrgency, isCalled, isMyTurn, waitsForMe } from "../../state/turns";
import { Button } from "../../ui/controls";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { ChallengeCard } from "../rivals/ChallengeCard";
import { nameOf } from "../rivals/people";
import { OpenTableLink } from "./OpenTables";

const TABLES_AT_FIRST = 4;
const CHALLENGES_AT_FIRST = 2;

export function Waiting({ player, overview }: { player: Identity; overview: Overview }) {
  const { tables, invitations, revision } = overview;
  const waiting = tables.filter(waitsForMe).sort(byUrgency);
  const [showsAll, setShowsAll] = useState(false);
  useCalls(overview);
  useEffect(() => {
    if (revision > 0) showBadge(tables.map((table) => ({ your_turn: isMyTurn(table) })));
  }, [tables]);

  const count = waiting.length + invitations.length;
  if (count === 0) return null;
  const shownTables = showsAll ? waiting : waiting.slice(0, TABLES_AT_FIRST);
  const shownChallenges = showsAll ? invitations : invitations.slice(0, CHALLENGES_AT_FIRST);
  return (
    <section class="my-tables waiting-for-me">
      <div class="fold-title">
        <h2>{t("mine.waiting")}</h2>
        {waiting.length > 0 && invitations.length > 0 && (
          <span class="chip gold">{t("mine.challenges", { count: invitations.length })}</span>
        )}
      </div>
      {waiting.length > 0 && (
        <ul class="card-list">
          {shownTables.map((table) => (
            <OpenTableLink key={table.id} page="table" table={table} overview={overview} />
          ))}
        </ul>
      )}
      <div class="challenges">
        {shownChallenges.map((invitation) => (
          <ChallengeCard key={invitation.id} player={player} invitation={invitation} />
        ))}
      </div>
      {count > shownTables.length + shownChallenges.length && (
        <Button kind="quiet small" onPress={() => setShowsAll(true)}>
          {t("mine.all", { count })}
        </Button>
      )}
    </section>
  );
}

/** Says aloud that somebody nudges or a live game is ready or on, when that happens while the page is open. */
function useCalls({ tables, nudges, revision }: Overview) {
  const told = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (revision === 0) return;
    const calls = new Map<string, string>();
    for (const { table_id, at, from, game } of nudges) {
      calls.set(`${table_id} ${at}`, t("mine.nudgesIn", { name: nameOf(from), game: aboutGame(game).name }));
    }
    for (const { id, game } of tables.filter(isCalled)) {
      calls.set(id, t("mine.readyIn", { game: aboutGame(game).name }));
    }
    for (const { id, game } of tables.filter(
      ({ status, options }) => status === "playing" && options.pace === "live",
    )) {
      calls.set(`${id} playing`, t("mine.startedIn", { game: aboutGame(game).name }));
    }
    for (const [key, words] of calls) {
      if (!told.current || told.current.has(key)) continue;
      toast(words);
      cue("turn");
    }
    told.current = new Set(calls.keys());
  });
}
