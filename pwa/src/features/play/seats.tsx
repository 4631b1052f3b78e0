// The seats of the people on this phone: leaving one, resigning it and taking it back. Each person acts alone.

import type { Table } from "../../api/schema";
import type { OpenTable } from "../../state/table/open-table";
import type { LocalSeat } from "../../state/table/phone";
import { Button } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { seatName } from "../../ui/names";
import { go } from "../../ui/navigation";
import { closeSheets } from "../../ui/sheet";
import { t } from "../../ui/words";
import { askAboutSeries, entryAt } from "./leaving-series";
import { Notice } from "./Notice";
import { confirmWith, type InScene } from "./scene";

export function SeatNotices({ scene }: InScene) {
  const { open, inRoom, playback } = scene;
  const { seats } = open.table.value;
  const seated = open.phone.seated.value;
  const lent = useLentSeats(open);
  const isAlone = seated.length + lent.length === 1;
  const claims = [
    ...seated
      .filter(({ seat }) => seats[seat].stand_in)
      .map((who) => ({ ...who, text: t("log.standIn", { name: seatName(seats, who.seat) }) })),
    ...lent.map((who) => ({
      ...who,
      text: t(isAlone ? "notice.handedOver" : "notice.handedOverBy", { name: who.player.name }),
    })),
  ].filter(({ seat }) => !seats[seat].resigned);

  async function takeBack(who: LocalSeat) {
    // They want the table as it is now.
    playback.skip();
    await open.settle(open.source.returnTo(who.seat, open.phone.address(who)));
  }
  // A room says so itself, beside its way back.
  const isWatching = seated.length + claims.length === 0 && !open.onScreen && !inRoom;
  return (
    <>
      {claims.map((claim) => (
        <Notice key={claim.player.id} text={claim.text}>
          <Button kind="gold small" onPress={() => takeBack(claim)}>
            {t("notice.takeBack")}
          </Button>
        </Notice>
      ))}
      {seated.length > 0 && seated.every(({ seat }) => seats[seat].resigned) && (
        <Notice text={t("resign.watching")} />
      )}
      {isWatching && <Notice text={t("notice.watching")} />}
    </>
  );
}

/** The seats that the server would give back to somebody here. It tells each player only of their own. */
function useLentSeats(open: OpenTable): LocalSeat[] {
  const { table, viewer, events } = open.snapshot.value;
  const others = open.phone.unseated.value.filter(({ player }) => player.id !== viewer?.id);
  const handovers = events.filter(({ type }) => type === "seat_handed_over").length;
  const { value: views = [] } = useLoad(
    () => Promise.all(others.map(async ({ player }) => ({ player, view: await open.source.view(player) }))),
    [handovers, others.map(({ player }) => player.id).join()],
  );
  const stillOut = views.filter(({ player }) => others.some((other) => other.player.id === player.id));
  return [...(viewer ? [{ player: viewer, view: table }] : []), ...stillOut].flatMap(({ player, view }) =>
    view.you === null && view.you_former_seat !== null ? { player, seat: view.you_former_seat } : [],
  );
}

/** For the menu. */
export function ResignButtons({ scene }: InScene) {
  const { open } = scene;
  const table = open.table.value;
  const buttons = open.phone.seated.value.map((who) => {
    if (table.seats[who.seat].resigned) return null;
    const name = seatName(table.seats, who.seat);
    const label = open.phone.isShared.value ? t("resign.for", { name }) : t("resign.action");
    const resign = () => open.settle(open.source.resign(who.player)).then(closeSheets);
    const ask = () =>
      confirmWith(
        scene,
        who,
        label,
        t(endsByResigning(table, who) ? "resign.endsWarning" : "resign.botWarning"),
        resign,
      );
    return (
      <Button key={who.seat} kind="danger" icon="flag" onPress={ask}>
        {label}
      </Button>
    );
  });
  return <>{buttons}</>;
}

/** For the menu. */
export function LeaveButtons({ scene }: InScene) {
  const { open } = scene;
  const buttons = open.phone.staying.value.map((who) => {
    const name = seatName(open.table.value.seats, who.seat);
    const label = open.phone.isShared.value ? t("leave.for", { name }) : t("table.leave");
    const warning = t(isLastPerson(open, who) ? "leave.lastWarning" : "leave.warning");
    async function ask() {
      const entry = await entryAt(open, who);
      if (entry)
        askAboutSeries(scene, who, { ...entry, label, warning, leave: (to) => leave(open, who, to) });
      else confirmWith(scene, who, label, warning, () => leave(open, who));
    }
    return (
      <Button key={who.seat} kind="danger" onPress={ask}>
        {label}
      </Button>
    );
  });
  return <>{buttons}</>;
}

async function leave(open: OpenTable, { player, seat }: LocalSeat, to = "/") {
  const othersStay = open.phone.staying.value.some((each) => each.seat !== seat);
  await open.source.vacate(seat, player);
  if (othersStay) closeSheets();
  else go(to);
}

function endsByResigning({ seats }: Table, resigning: LocalSeat) {
  const others = seats.filter(({ seat, resigned }) => seat !== resigning.seat && !resigned);
  return others.length === 1 || others.every(({ bot, left }) => bot || left);
}

function isLastPerson({ table, events }: OpenTable, leaver: LocalSeat) {
  // Whoever had their seat handed over has not left, and may yet take it back.
  const isLent = (seat: number) =>
    events.value.findLast((event) => event.type === "seat_handed_over" && event.seat === seat)?.taken_back ===
    false;
  return table.value.seats.every(
    ({ seat, bot, left, resigned }) => (seat === leaver.seat || bot || left || resigned) && !isLent(seat),
  );
}
