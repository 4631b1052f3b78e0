// Taking a move back: by consent between people, and as a plain Undo alone against bots.

import { isMove, isOwnMove, isPractice, isUndoing } from "../../state/table/history";
import type { OpenTable } from "../../state/table/open-table";
import type { LocalSeat } from "../../state/table/phone";
import { Button, IconButton } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import { closeSheets } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { listOf, t } from "../../ui/words";
import { Notice } from "./Notice";
import type { InScene } from "./scene";

/** For the top bar, where one person plays against bots. */
export function UndoButton({ scene: { open } }: InScene) {
  const table = open.table.value;
  const [me] = open.phone.seated.value;
  if (!table.options.takebacks || !isPractice(table) || !me) return null;
  return (
    <IconButton
      icon="undo"
      label={t("takeback.undo")}
      // After an undoing it means another move, so the tap guard holds back the second half of a double tap.
      data-meaning={open.events.value.filter(isUndoing).length}
      disabled={!table.you_may_take_back}
      onPress={() => takeBack(open, me)}
    />
  );
}

/** For the menu. It keeps its place while there is nothing to take back, so that it can be found. */
export function TakebackButton({ scene: { open } }: InScene) {
  const table = open.table.value;
  const asker = useAsker(open);
  if (!table.options.takebacks || open.phone.staying.value.length === 0) return null;
  const named =
    asker && open.phone.isShared.value && t("takeback.for", { name: seatName(table.seats, asker.seat) });
  return (
    <Button icon="undo" disabled={!asker} onPress={() => asker && takeBack(open, asker)}>
      {isPractice(table) ? t("takeback.undo") : named || t("takeback.ask")}
    </Button>
  );
}

/** Who here may ask. The server speaks only of the viewer, and a shared phone may have been passed on. */
function useAsker(open: OpenTable): LocalSeat | undefined {
  const { table, events } = open.snapshot.value;
  const staying = open.phone.staying.value;
  const last = events.findLast(isMove);
  const mover = staying.find(
    ({ seat }) => table.options.takebacks && last && isOwnMove(last, seat) && seat !== table.you,
  );
  const { value: theirs } = useLoad(
    async () => mover && open.source.view(mover.player),
    [table.version, mover?.seat],
  );
  const told = [table, theirs].find((view) => view?.version === table.version && view.you_may_take_back);
  return staying.find(({ seat }) => seat === told?.you);
}

export function TakebackNotice({ scene: { open } }: InScene) {
  const { phone, source } = open;
  const { takeback, seats } = open.table.value;
  if (!takeback) return null;
  const name = seatName(seats, takeback.seat);
  const drop = (who: LocalSeat) => open.settle(source.dropTakeback(phone.address(who)));

  const asked = phone.asked.value;
  if (asked) {
    const you = seatName(seats, asked.seat);
    return (
      <Notice text={t(phone.isShared.value ? "takeback.askedOf" : "log.takebackAsked", { name, you })}>
        <Button kind="gold small" onPress={() => open.settle(source.agreeToTakeback(phone.address(asked)))}>
          {t("takeback.agree")}
        </Button>
        <Button kind="small" onPress={() => drop(asked)}>
          {t("takeback.refuse")}
        </Button>
      </Notice>
    );
  }
  const asker = phone.seated.value.find(({ seat }) => seat === takeback.seat);
  const names = listOf(takeback.waiting_for.map((seat) => seatName(seats, seat)));
  return (
    <Notice text={t(asker ? "takeback.waiting" : "log.takebackAsked", { name, names })}>
      {asker && (
        <Button kind="small" onPress={() => drop(asker)}>
          {t("takeback.withdraw")}
        </Button>
      )}
    </Notice>
  );
}

async function takeBack(open: OpenTable, asker: LocalSeat) {
  const undoings = () => open.events.value.filter(isUndoing).length;
  const before = undoings();
  const answer = await open.settle(open.source.askTakeback(open.phone.address(asker)));
  closeSheets();
  if (undoings() === before && !answer.takeback) toast(t("takeback.stands"));
  else if (before === 0 && isPractice(answer)) toast(t("takeback.uncounted"));
}
