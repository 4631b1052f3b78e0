// What the first page shows of this device's own players. A newcomer has none, and does not load it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { linkLost } from "../../api/link";
import { allGames } from "../../games/catalogue";
import { blocked } from "../../state/blocks";
import { owner, screenHost } from "../../state/me";
import { acquaintances, mayChallenge } from "../../state/opponents";
import { NOTHING, type Overview, overviewOf } from "../../state/overview";
import type { Identity } from "../../state/storage";
import { waitsForMe } from "../../state/turns";
import { LinkButton } from "../../ui/controls";
import { Note } from "../../ui/layout";
import { useTick } from "../../ui/time";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { RecoveryOffer } from "../identity/recovery";
import { numbered } from "../rivals/people";
import { RivalList } from "../rivals/RivalList";
import { Finished, OpenedRecords } from "./Finished";
import { Fold } from "./Fold";
import { GameNight } from "./GameNight";
import { OpenTables } from "./OpenTables";
import { Rooms } from "./Rooms";
import { useRemembered } from "./use-remembered";
import { Waiting } from "./Waiting";

const TIME_LEFT_MS = 30_000;
const FEW_TABLES = 3;

export function Mine() {
  const [player, screen] = [owner.value, screenHost.value];
  const [mine, screens] = [useOverview(player), useOverview(screen)];
  const others = mine.tables.filter((table) => !waitsForMe(table));
  const [hasCompany, setHasCompany] = useState(false);
  const noteCompany = () => setHasCompany(true);
  const playsByTurns = mine.tables.some(({ options }) => options.pace === "async");
  useTick(TIME_LEFT_MS);
  return (
    <>
      {linkLost.value && <Note>{t("link.lastSeen")}</Note>}
      {player && <Waiting player={player} overview={mine} />}
      <OpenTables page="table" tables={others} overview={mine} />
      <OpenTables page="tv" tables={screens.tables} overview={screens} />
      {player && <Rooms page="room" player={player} revision={mine.revision} onAny={noteCompany} />}
      {screen && <Rooms page="screen" player={screen} revision={screens.revision} />}
      {player && <Rivals player={player} revision={mine.revision} onAny={noteCompany} />}
      {player && <Finished page="table" player={player} overview={mine} />}
      {screen && <Finished page="tv" player={screen} overview={screens} />}
      {player && <OpenedRecords player={player} revision={Math.min(mine.revision, 1)} />}
      <GameNight brief />
      {(hasCompany || playsByTurns || mine.invitations.length > 0) && (
        <RecoveryOffer brief={mine.tables.length > FEW_TABLES} />
      )}
    </>
  );
}

/** Follows the player's feed while the component is on screen. */
function useOverview(player: Identity | null): Overview {
  const overview = useMemo(() => player && overviewOf(player), [player?.token]);
  // A feed tells only of changes, and a table does not change when its game is taken away or brought back.
  const games = allGames().map(({ id }) => id);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    overview?.follow(leaving.signal).catch(complain);
    return () => leaving.abort();
  }, [overview, games.join()]);
  return overview?.now.value ?? NOTHING;
}

function Rivals({ player, revision, onAny }: { player: Identity; revision: number; onAny: () => void }) {
  const known = useRemembered("rivals", (signal) => acquaintances(player, signal), revision, [blocked.value]);
  const people = numbered(known?.people ?? []).filter((person) => mayChallenge(person));
  useLayoutEffect(() => void (people.length > 0 && onAny()), [people.length]);
  return (
    <Fold title={t("rivals.title")} rows={people.length} partial={known?.hasMore}>
      <RivalList people={people} />
      {known?.hasMore && (
        <LinkButton href="/rivals" kind="quiet small">
          {t("rivals.all")}
        </LinkButton>
      )}
    </Fold>
  );
}
