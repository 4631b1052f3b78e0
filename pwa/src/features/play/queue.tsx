// Queueing a move. On a shared phone the board stays covered meanwhile, and says nothing of who has queued what.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { pageVisible } from "../../api/link";
import type { Move, QueuedMove, Table } from "../../api/schema";
import { Drawn } from "../../games/Board";
import { contextFor } from "../../games/context";
import { sameMove } from "../../games/moves";
import type { LocalSeat } from "../../state/table/phone";
import { readQueue, setQueue } from "../../state/table/queue";
import { awaited } from "../../state/table/waiting";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls";
import { seatName } from "../../ui/names";
import { complain, toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { Notice } from "./Notice";
import { type InScene, openPlaySheet, type Scene } from "./scene";

export function QueueNotices({ scene }: InScene) {
  const { open, game } = scene;
  const { options, seats } = open.table.value;
  if (options.pace !== "async" || !game.movesAhead) return null;
  const table = scene.onBoard.value;
  const looking = open.phone.staying.value.find(({ seat }) => seat === table?.you);
  if (table && looking) return <OwnQueue key={looking.seat} scene={scene} table={table} who={looking} />;

  const here = open.phone.staying.value.filter(({ seat }) => !seats[seat].stand_in);
  const isIdle =
    awaited(open).length > 0 && !open.phone.nextHolder(open.table.value) && !open.phone.asked.value;
  if (here.length === 0 || !open.phone.hidesHands.value || !isIdle) return null;
  return (
    <Offer choose={(close) => <SharedChoice scene={scene} among={here} close={close} />} scene={scene} />
  );
}

/** For the player whose hand is on the board. */
function OwnQueue({ scene, table, who }: InScene & { table: Table; who: LocalSeat }) {
  const { open, playback } = scene;
  const [known, setKnown] = useState<QueuedMove & { version: number }>();
  const queue = async (move: Move | null) => {
    const { version } = open.table.value;
    setKnown({ ...(await setQueue(open, who.player, move)), version });
  };

  // Asked any sooner, the server would say that it is gone while the board still shows it in the hand.
  const { version } = table;
  const mayHaveChanged = !known || (Boolean(known.move ?? known.dropped) && known.version !== version);
  const isDue = mayHaveChanged && playback.isCaughtUp.value;
  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    readQueue(open, who.player).then((answer) => isWanted && setKnown({ ...answer, version }), complain);
    return () => {
      isWanted = false;
    };
  }, [isDue, version]);

  if (!known) return null;
  const queued = nameOf(scene, table, known.move);
  if (queued) {
    return (
      <Notice text={t("queue.queued", { move: queued })}>
        <Button kind="small" onPress={() => queue(null)}>
          {t("action.cancel")}
        </Button>
      </Notice>
    );
  }
  if (known.dropped) {
    const move = nameOf(scene, table, known.dropped);
    return (
      <Notice text={t(move ? "queue.droppedNamed" : "queue.dropped", { move })} onClose={() => queue(null)} />
    );
  }
  if (!isWaiting(open.table.value) || awaited(open).length === 0 || open.phone.staying.value.length > 1)
    return null;
  return <Offer scene={scene} choose={(close) => <OwnChoice scene={scene} queue={queue} close={close} />} />;
}

function Offer({ scene, choose }: InScene & { choose: Parameters<typeof openPlaySheet>[2] }) {
  return (
    <Notice text={t("queue.offer")} canWait>
      <Button kind="small" onPress={() => void openPlaySheet(scene, t("queue.action"), choose)}>
        {t("queue.action")}
      </Button>
    </Notice>
  );
}

interface Choosing extends InScene {
  close: () => void;
}

function OwnChoice({ scene, queue, close }: Choosing & { queue: (move: Move) => Promise<void> }) {
  const table = scene.open.table.value;
  // Once it is my turn, a tap here would play at once, and without a look at the table.
  useCloseWhen(!isWaiting(table), close);
  return (
    <>
      <p>{t("queue.how")}</p>
      <Choices scene={scene} table={table} queue={(move) => queue(move).then(close)} />
    </>
  );
}

function SharedChoice({ scene, among, close }: Choosing & { among: LocalSeat[] }) {
  const { open } = scene;
  const { seats, version } = open.table.value;
  const [openedAt] = useState(version);
  const [look, setLook] = useState<{ who: LocalSeat; table: Table; known: QueuedMove }>();
  // An open hand outlasts neither the position nor its player's look.
  useCloseWhen(version !== openedAt || !pageVisible.value, close);

  async function show(who: LocalSeat) {
    const player = open.phone.address(who);
    const [table, known] = await Promise.all([open.source.view(player), readQueue(open, player)]);
    setLook({ who, table, known });
  }
  if (!look) {
    return (
      <>
        <p>{t("pass.noPeeking")}</p>
        {among.map((who) => (
          <Button key={who.seat} onPress={() => show(who)}>
            {t("queue.showHand", { name: seatName(seats, who.seat) })}
          </Button>
        ))}
      </>
    );
  }

  const { who, table, known } = look;
  const queued = nameOf(scene, table, known.move);
  async function queue(move: Move | null) {
    await setQueue(open, who.player, move);
    close();
    toast(t("queue.saved"));
  }
  return (
    <>
      {queued ? (
        <div class="notice">
          <p>{t("queue.queued", { move: queued })}</p>
          <Button kind="small" onPress={() => queue(null)}>
            {t("action.cancel")}
          </Button>
        </div>
      ) : (
        <p>{t("queue.how")}</p>
      )}
      <Choices scene={scene} table={table} queue={queue} />
    </>
  );
}

function Choices({ scene, table, queue }: InScene & { table: Table; queue: (move: Move) => unknown }) {
  return (
    <div class={classes("ahead", table.game)}>
      {movesAhead(scene, table).map(({ move, name, picture }) => (
        <Button key={name} spoken={name} onPress={() => queue(move)}>
          <Drawn drawing={picture} />
        </Button>
      ))}
    </div>
  );
}

function useCloseWhen(isOver: boolean, close: () => void) {
  useLayoutEffect(() => {
    if (isOver) close();
  }, [isOver]);
}

function isWaiting({ you, to_act, seats }: Table) {
  return you !== null && !to_act.includes(you) && !seats[you].stand_in;
}

function movesAhead({ game }: Scene, table: Table) {
  return game.movesAhead?.(table, contextFor(table.seats)) ?? [];
}

/** Undefined once the move is no longer one that the hand could make. */
function nameOf(scene: Scene, table: Table, move: Move | null | undefined) {
  return movesAhead(scene, table).find((each) => sameMove(each.move, move))?.name;
}
