// The place under the bar, which holds the game's board, a shared screen's sides or a shared phone's cover.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../../api/schema";
import { Board } from "../../games/Board";
import type { Hint } from "../../games/contract";
import { settings } from "../../state/storage";
import type { LocalSeat } from "../../state/table/phone";
import { Button } from "../../ui/controls";
import { seatName } from "../../ui/names";
import { Avatar } from "../../ui/people";
import { clearAnnouncements } from "../../ui/toast";
import { t } from "../../ui/words";
import { boardWiring } from "./board-wiring";
import { Sides } from "./Sides";
import type { InScene } from "./scene";

const LOOK_BEFORE_COVER_MS = 700;

/** A hint, with the position and the player that it is for. */
export type Advice = Hint & Pick<Table, "version" | "you">;

export function BoardArea({ scene, advice }: InScene & { advice: ReadonlySignal<Advice | null> }) {
  const { open, game, playback, moves } = scene;
  const [frame, table] = [playback.frame.value, scene.onBoard.value];
  useCoverWhenSpent({ scene });
  // What was read out of a hand is covered with it.
  const holder = open.phone.holder.value?.seat;
  useLayoutEffect(() => (holder === undefined ? undefined : clearAnnouncements), [holder]);
  if (!frame || !table) return <div class="board-area" />;
  if (scene.sides.value.length > 0)
    return (
      <div class="board-area">
        <Sides scene={scene} />
      </div>
    );

  const next = table.you === null && !frame.isPast ? open.phone.nextHolder(table) : undefined;
  const hint = advice.value;
  const isHintFor = hint?.version === table.version && hint.you === table.you && table.legal_moves.length > 0;
  const isController = settings.value.controller && table.you !== null;

  return (
    <div class="board-area">
      {next ? (
        <Cover key={next.seat} scene={scene} table={table} next={next} />
      ) : (
        <Board
          game={game}
          table={table}
          events={frame.events}
          mode={open.onScreen ? "screen" : isController ? "controller" : "player"}
          hint={isHintFor ? hint : null}
          {...boardWiring(scene, moves)}
        />
      )}
    </div>
  );
}

/** Its player first gets a moment to see what their move did. */
function useCoverWhenSpent({ scene: { open, playback } }: InScene) {
  const told = playback.told.value;
  const isSpent = told !== null && !told.lingers && open.phone.isSpent(told.table);
  useLayoutEffect(() => {
    if (!isSpent) return;
    const timer = setTimeout(() => open.phone.cover(), LOOK_BEFORE_COVER_MS);
    return () => clearTimeout(timer);
  }, [isSpent]);
}

function Cover({ scene: { open, playback }, table, next }: InScene & { table: Table; next: LocalSeat }) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => playback.shown(table), [table]);
  useLayoutEffect(() => section.current?.querySelector("button")?.focus(), []);
  return (
    <section ref={section} class="phone-cover felt" data-meaning={next.seat}>
      <Avatar people={table.seats} index={next.seat} />
      <h2>{t("pass.title", { name: seatName(table.seats, next.seat) })}</h2>
      <p>{t("pass.noPeeking")}</p>
      <Button kind="gold" onPress={() => open.phone.lift(next)}>
        {t("pass.show")}
      </Button>
    </section>
  );
}
