import type { Round } from "../../api/schema";
import { loadGame } from "../../games/catalogue";
import { mostOnThisScreen } from "../../games/sides";
import { lobbiesOf } from "../../state/room/round";
import { useLoad } from "../../ui/loading";
import { WhoPlays } from "../lobby/WhoPlays";
import { seatMember, setPlaying } from "./requests";
import type { InRoom } from "./Who";

/** Who of this phone's people play a game that they cannot pass it round for. */
export function OneScreen({ open, round }: InRoom & { round: Round }) {
  const { value: loaded } = useLoad(
    async () => ({ id: round.game, game: await loadGame(round.game) }),
    [round.game],
  );
  if (loaded?.id !== round.game) return null;
  const pace = open.room.value.series?.pace ?? "live";
  return (
    <WhoPlays
      most={mostOnThisScreen({ game: round.game, pace }, loaded.game)}
      people={open.mine.value}
      playing={open.mine.value.filter((who) =>
        lobbiesOf(round).some((table) => open.seatedAt(table).includes(who)),
      )}
      setPlaying={({ id }, playing) =>
        playing ? seatMember(open, { member: id }) : setPlaying(open, id, false)
      }
    />
  );
}
