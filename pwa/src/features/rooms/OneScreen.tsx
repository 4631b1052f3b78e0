import { useEffect, useRef } from "preact/hooks";
import type { Round } from "../../api/schema";
import { loadGame } from "../../games/catalogue";
import { mostOnThisScreen } from "../../games/sides";
import { lobbiesOf } from "../../state/room/round";
import type { Identity } from "../../state/storage";
import { useLoad } from "../../ui/loading";
import { complain } from "../../ui/toast";
import { WhoPlays } from "../lobby/WhoPlays";
import { seatMember, setPlaying } from "./requests";
import type { InRoom } from "./Who";

/** Who of this phone's people play a game that they cannot pass it round for. */
export function OneScreen({ open, round }: InRoom & { round: Round }) {
  const { value: loaded } = useLoad(
    async () => ({ id: round.game, game: await loadGame(round.game) }),
    [round.game],
  );
  const pace = open.room.value.series?.pace ?? "live";
  const most = loaded?.id === round.game ? mostOnThisScreen({ game: round.game, pace }, loaded.game) : null;
  const people = open.mine.value;

  // Whoever gave way for want of room is back if the host changes to a game that has room for all.
  const gaveWay = useRef(new Set<string>()).current;
  useEffect(() => {
    if (most === null || most < people.length) return;
    for (const id of gaveWay) if (open.member(id)?.one_game) seatMember(open, { member: id }).catch(complain);
    gaveWay.clear();
  }, [most]);

  function choose({ id }: Identity, playing: boolean) {
    gaveWay[playing ? "delete" : "add"](id);
    return playing ? seatMember(open, { member: id }) : setPlaying(open, id, false);
  }
  if (most === null) return null;
  const playing = people.filter((who) =>
    lobbiesOf(round).some((table) => open.seatedAt(table).includes(who)),
  );
  return <WhoPlays most={most} people={people} playing={playing} setPlaying={choose} />;
}
