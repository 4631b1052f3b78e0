// Having my only move played for me, which keeps a table by turns moving while I am away.

import { aboutGame } from "../../games/catalogue";
import { noteTable, tableNotes } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { Button } from "../../ui/controls";
import { Toggle } from "../../ui/forms";
import { t } from "../../ui/words";
import { Notice } from "./Notice";
import type { InScene } from "./scene";

/** Offered at the moment when it would have saved a visit. */
export function OnlyMoveNotice({ scene: { open, isMyTurn } }: InScene) {
  const { game, options, you, seats, legal_moves } = open.table.value;
  const isForced = isMyTurn.value && legal_moves.length === 1;
  if (options.pace !== "async" || aboutGame(game).race || you === null || !isForced) return null;
  const declined = tableNotes(open.id).noAutoPlay ?? [];
  if (seats[you].auto_play || declined.includes(you)) return null;
  return (
    <Notice text={t("onlyMove.offer")} canWait>
      <Button kind="gold small" onPress={() => setAutoPlay(open, you, true)}>
        {t("menu.autoPlay")}
      </Button>
      <Button kind="small" onPress={() => noteTable(open.id, { noAutoPlay: [...declined, you] })}>
        {t("onlyMove.decline")}
      </Button>
    </Notice>
  );
}

export function AutoPlayToggle({ scene: { open } }: InScene) {
  const { game, you, seats } = open.table.value;
  if (you === null || aboutGame(game).race) return null;
  return (
    <Toggle
      label={t("menu.autoPlay")}
      note={t("menu.autoPlayNote")}
      checked={seats[you].auto_play}
      onChange={(on) => setAutoPlay(open, you, on)}
    />
  );
}

function setAutoPlay(open: OpenTable, seat: number, on: boolean) {
  return open.viewer && open.settle(open.source.setAutoPlay(seat, on, open.viewer));
}
