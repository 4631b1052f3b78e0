// Ways to go on when a player is away: a bot stands in, or their seat moves to another device.

import { useLayoutEffect } from "preact/hooks";
import { api } from "../../api/client";
import type { Seat } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import { isOwnMove } from "../../state/table/history";
import type { OpenTable } from "../../state/table/open-table";
import { aboutSeat } from "../../state/table/server-table";
import { isPlayedElsewhere, mayReplace, stallOf } from "../../state/table/waiting";
import { Button } from "../../ui/controls";
import { BigCode, QrCode } from "../../ui/layout";
import { seatName } from "../../ui/names";
import { closeSheets, confirmFirst } from "../../ui/sheet";
import { useTick } from "../../ui/time";
import { t } from "../../ui/words";
import { Notice } from "./Notice";
import { closedWith, type InScene, openPlaySheet, type Scene } from "./scene";

const CHECK_MS = 1000;

/** One at a time: a race can wait for three people at once. */
export function StalledNotice({ scene }: InScene) {
  useTick(CHECK_MS);
  const { open } = scene;
  const { game, seats } = open.table.value;
  const stalls = seats.map((seat) => stallOf(open, seat, aboutGame(game)));
  const seat = seats.find(({ seat }) => stalls[seat]);
  if (!seat) return null;
  return (
    <Notice text={t(`notice.${stalls[seat.seat]}`, { name: seatName(seats, seat.seat) })}>
      <Button kind="gold small" onPress={() => letBotStandIn(open, seat)}>
        {t("standIn.action")}
      </Button>
      {/* In mid-race, a second row of buttons would lie over the tiles. The menu has it. */}
      {stalls[seat.seat] !== "away" && <HandOverButton scene={scene} seat={seat} />}
    </Notice>
  );
}

/** For a seat's row in the menu. */
export function ReplaceButtons({ scene, seat }: InScene & { seat: Seat }) {
  useTick(CHECK_MS);
  const { open } = scene;
  if (!mayReplace(open, seat.seat)) return null;
  const warning = t("standIn.warning", { name: seatName(open.table.value.seats, seat.seat) });
  const ask = () =>
    closedWith(
      scene.signal,
      confirmFirst(t("standIn.action"), warning, () => letBotStandIn(open, seat)),
    );
  return (
    <>
      {isPlayedElsewhere(open, seat) && (
        <Button kind="small" onPress={ask}>
          {t("standIn.action")}
        </Button>
      )}
      <HandOverButton scene={scene} seat={seat} />
    </>
  );
}

function HandOverButton({ scene, seat }: InScene & { seat: Seat }) {
  const { open } = scene;
  const { options, you } = open.table.value;
  if (options.pace !== "live" || !open.source.isOnServer || seat.resigned || seat.seat === you) return null;
  return (
    <Button kind="small" onPress={() => handOver(scene, seat)}>
      {t("handover.action")}
    </Button>
  );
}

function letBotStandIn(open: OpenTable, { seat }: Seat) {
  return open.powers.value && open.settle(open.source.vacate(seat, open.powers.value.player));
}

async function handOver(scene: Scene, { seat }: Seat) {
  const { open, signal } = scene;
  const { version } = open.table.value;
  // The phone is about to be held up for somebody else to scan.
  open.phone.cover();
  const sending = { as: open.powers.value?.player, params: aboutSeat(open.id, seat), signal };
  const { code } = await api.post("/tables/{table_id}/seats/{seat}/handover", sending);
  openPlaySheet(scene, t("handover.action"), () => (
    <HandoverCode open={open} seat={seat} code={code} since={version} />
  ));
}

function HandoverCode({
  open,
  seat,
  code,
  since,
}: {
  open: OpenTable;
  seat: number;
  code: string;
  since: number;
}) {
  // The code is spent when it is used, and lapses when the seat's player is back.
  const isSpent = open.events.value
    .slice(since)
    .some(
      (event) =>
        isOwnMove(event, seat) ||
        (event.seat === seat && ["seat_handed_over", "seat_returned"].includes(event.type)),
    );
  useLayoutEffect(() => {
    if (isSpent) closeSheets();
  }, [isSpent]);
  return (
    <>
      <p>{t("handover.how", { name: seatName(open.table.value.seats, seat) })}</p>
      <QrCode path={`/handover/${code}`} description={t("handover.qr")} />
      <BigCode code={code} />
    </>
  );
}
