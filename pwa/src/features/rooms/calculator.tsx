// Has a game do the sum for those who played it with the real box.

import { useRef, useState } from "preact/hooks";
import { Drawn } from "../../games/Board";
import { aboutGame } from "../../games/catalogue";
import { contextFor } from "../../games/context";
import type { Game } from "../../games/contract";
import type { OpenRoom } from "../../state/room/open-room";
import { Button } from "../../ui/controls";
import { Toggle } from "../../ui/forms";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { namesOf } from "./Who";

interface Sum {
  game: string;
  calculator: NonNullable<Game["calculator"]>;
  /** The members who may have played. */
  ids: string[];
  onDone: (scores: Record<string, string>) => void;
}

export function openCalculator(open: OpenRoom, { game, calculator, ids, onDone }: Sum): void {
  const { minPlayers, maxPlayers } = aboutGame(game);
  const here = ids.filter((id) => open.member(id)?.here);
  const name = (id: string) => namesOf(open, [{ id, name: "" }]);

  openSheet(t("box.calculate"), (close) => {
    const [players, setPlayers] = useState(here.length <= maxPlayers ? here : []);
    const [drawing, setDrawing] = useState<ReturnType<Sum["calculator"]>>();
    const scores = useRef<number[]>([]);

    function begin() {
      const ctx = contextFor([], { seatName: (seat) => name(players[seat]) });
      setDrawing(calculator(players.length, (now) => (scores.current = now), ctx));
    }
    function done() {
      onDone(Object.fromEntries(players.map((id, seat) => [id, String(scores.current[seat] ?? 0)])));
      close();
    }

    return drawing ? (
      <>
        <Drawn drawing={drawing} />
        <Button kind="primary" onPress={done}>
          {t("room.done")}
        </Button>
      </>
    ) : (
      <>
        <p>{t("box.whoPlayed", { least: minPlayers, most: maxPlayers })}</p>
        {ids.map((id) => (
          <Toggle
            key={id}
            label={name(id)}
            checked={players.includes(id)}
            onChange={(on) =>
              setPlayers((now) => ids.filter((each) => (each === id ? on : now.includes(each))))
            }
          />
        ))}
        <Button
          kind="primary"
          disabled={players.length < minPlayers || players.length > maxPlayers}
          onPress={begin}
        >
          {t("box.next")}
        </Button>
      </>
    );
  });
}
