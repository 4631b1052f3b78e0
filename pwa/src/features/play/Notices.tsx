// All that a table in play tells or offers beside its board, the most pressing first.

import { ApiError } from "../../api/client";
import { aboutGame } from "../../games/catalogue";
import { noteTable, settings, storeSettings, tableNotes } from "../../state/storage";
import { isMove } from "../../state/table/history";
import { Button, LinkButton } from "../../ui/controls";
import { keepClear } from "../../ui/keep-clear";
import { t } from "../../ui/words";
import { NewestFirst } from "../stage/log";
import { logLines } from "../stage/log-lines";
import { useNextTable } from "../stage/next-table";
import { whyRefused } from "./board-wiring";
import { Notice } from "./Notice";
import { OnlyMoveNotice } from "./only-move";
import { QueueNotices } from "./queue";
import type { InScene } from "./scene";
import { SeatNotices } from "./seats";
import { StalledNotice } from "./stand-ins";
import { TakebackNotice } from "./takebacks";
import { WaitingNotices } from "./waiting";
import "./notices.css";

export function Notices({ scene }: InScene) {
  const { table, isStale } = scene.open.snapshot.value;
  return (
    <div class="notices" role="status" ref={keepClear}>
      <div class="notice-row">
        {isStale && <Notice text={t("link.lastSeen")} />}
        <RefusedMove scene={scene} />
        {table.status === "playing" && !isStale && (
          <>
            <TakebackNotice scene={scene} />
            <SeatNotices scene={scene} />
            <StalledNotice scene={scene} />
            <WaitingNotices scene={scene} />
            <NextTable scene={scene} />
            <OnlyMoveNotice scene={scene} />
            <QueueNotices scene={scene} />
            <BoardHidden scene={scene} />
          </>
        )}
      </div>
      <CatchUp scene={scene} />
    </div>
  );
}

function CatchUp({ scene }: InScene) {
  const missed = scene.playback.missed.value;
  if (logLines(scene, missed).length === 0) return null;
  return (
    <section class="catch-up">
      <h2>{t("log.since")}</h2>
      <Button kind="gold small" onPress={() => scene.playback.dismissMissed()}>
        {t("action.gotIt")}
      </Button>
      <ol class="log" reversed tabindex={0} aria-label={t("log.since")}>
        <NewestFirst at={scene} events={missed} />
      </ol>
    </section>
  );
}

function RefusedMove({ scene }: InScene) {
  const { id } = scene.open;
  const { refusal } = tableNotes(id);
  if (!refusal) return null;
  const text = t("move.notMade", { reason: whyRefused(scene, new ApiError(refusal)) });
  return <Notice text={text} onClose={() => noteTable(id, { refusal: null })} />;
}

function NextTable({ scene }: InScene) {
  const id = useNextTable(scene.open);
  if (!id) return null;
  return (
    <Notice text={t("notice.otherTable")}>
      <LinkButton kind="gold small" href={`/table/${id}`}>
        {t("notice.nextTable")}
      </LinkButton>
    </Notice>
  );
}

/**
 * The controller layout outlasts the evening with a table screen, so each game offers the way out of it
 * until the player's first move.
 */
function BoardHidden({ scene: { open } }: InScene) {
  const { you, game } = open.table.value;
  if (!settings.value.controller || you === null || aboutGame(game).race) return null;
  if (open.events.value.some((event) => isMove(event) && event.seat === you)) return null;
  return (
    <Notice text={t("menu.controller")}>
      <Button kind="small" onPress={() => storeSettings({ controller: false })}>
        {t("notice.showBoard")}
      </Button>
    </Notice>
  );
}
