// A race on one screen: each of its players has a side of it, turned to face them, with a board of their own.

import { computed, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Table } from "../../api/schema";
import { Board } from "../../games/Board";
import { MoveSender } from "../../state/table/moves";
import type { LocalSeat } from "../../state/table/phone";
import { seatName } from "../../ui/names";
import { boardWiring } from "./board-wiring";
import type { InScene } from "./scene";
import "./sides.css";

export function Sides({ scene }: InScene) {
  const sides = scene.sides.value;
  return (
    <div class="sides" data-count={sides.length}>
      {sides.map((who, index) => (
        <Side key={`${who.seat} ${who.player.id}`} scene={scene} who={who} isFirst={index === 0} />
      ))}
    </div>
  );
}

function Side({ scene, who, isFirst }: InScene & { who: LocalSeat; isFirst: boolean }) {
  const { open, game, playback } = scene;
  const [seen, moves] = useMemo(() => {
    const seen = computed(() => scene.seenFrom(who.seat));
    // Each has a sender of their own, so that nobody's move waits for a neighbour's.
    return [seen, new MoveSender(open, seen, who)];
  }, [scene]);
  const table = useComputed((): Table | undefined =>
    seen.value && moves.isWaiting.value ? { ...seen.value, legal_moves: [] } : seen.value,
  ).value;
  if (!table) return null;
  return (
    <section class="side" data-seat={who.seat} aria-label={seatName(table.seats, who.seat)}>
      <Board
        {...boardWiring(scene, moves, { isAmongOthers: true, isHeard: isFirst })}
        game={game}
        table={table}
        events={playback.frame.value?.events}
        mode={scene.sides.value.length > 1 ? "side" : "player"}
      />
    </section>
  );
}
