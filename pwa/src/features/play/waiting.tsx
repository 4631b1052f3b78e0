// Waiting at a table by turns: a rival's holiday, nudging them, and being nudged.

import { api, reword } from "../../api/client";
import { serverNow } from "../../api/clock";
import type { Seat } from "../../api/schema";
import { noteTable, tableNotes } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { aboutTable } from "../../state/table/server-table";
import { awaited } from "../../state/table/waiting";
import { Button } from "../../ui/controls";
import { seatName } from "../../ui/names";
import { useTick } from "../../ui/time";
import { toast } from "../../ui/toast";
import { isolate, listOf, t } from "../../ui/words";
import { holidayOf } from "../holidays/holiday";
import { Notice } from "./Notice";
import type { InScene } from "./scene";

const NUDGE_PAUSE_MS = 12 * 3_600_000;
const CHECK_MS = 1000;

export function WaitingNotices({ scene }: InScene) {
  useTick(CHECK_MS);
  const { open } = scene;
  const { seats, waiting_since: since } = open.table.value;
  const nameOf = ({ seat }: Seat) => seatName(seats, seat);
  const onHoliday = awaited(open).filter(holidayOf);
  const slow = awaited(open).filter((seat) => !holidayOf(seat));
  const quietSince = Math.max(Date.parse(since ?? ""), tableNotes(open.id).nudgedAt ?? 0);
  return (
    <>
      {open.nudges.value.map(({ from, to }) => (
        <Notice
          key={`${from.id} ${to.id}`}
          text={t("nudge.from", { name: isolate(from.name), you: isolate(to.name) })}
        />
      ))}
      {onHoliday.map((seat) => (
        <Notice key={seat.seat} text={t("holiday.of", { name: nameOf(seat), day: holidayOf(seat) })} />
      ))}
      {slow.length > 0 && serverNow() - quietSince >= NUDGE_PAUSE_MS && (
        <Notice text={t("nudge.waiting", { names: listOf(slow.map(nameOf)) })}>
          <NudgeButton scene={scene} seat={slow[0]} />
        </Notice>
      )}
    </>
  );
}

export function NudgeButton({ scene: { open }, seat }: InScene & { seat: Seat }) {
  if (holidayOf(seat) || !awaited(open).some((each) => each.seat === seat.seat)) return null;
  return (
    <Button kind="small" icon="bell" onPress={() => nudge(open)}>
      {t("nudge.action")}
    </Button>
  );
}

async function nudge({ id, phone, signal }: OpenTable) {
  noteTable(id, { nudgedAt: serverNow() });
  await api
    .post("/tables/{table_id}/nudge", { as: phone.staying.value[0].player, params: aboutTable(id), signal })
    .catch(reword("rate_limited", "nudged"));
  toast(t("nudge.sent"));
}
