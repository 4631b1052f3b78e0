// Waiting for somebody at a table by turns: their holiday, and nudging them.

/** @import { Seat } from "../types.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Scene } from "./page.js" */
import { listOf, t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { reword } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { holidayOf } from "../rivals/holiday.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { toast } from "../ui/toast.js";
import { isPlayedElsewhere } from "./stand-ins.js";

const NUDGE_PAUSE_MS = 12 * 3_600_000;

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
export function nudgeButton(scene, seat) {
  const isSlow = awaited(scene).some((each) => each.seat === seat.seat && !holidayOf(each));
  return isSlow && button(t("nudge.action"), () => nudge(scene), { kind: "small", icon: "bell" });
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
export function waitingNotices(scene) {
  const { id, seats, waiting_since: since } = scene.client.table;
  const people = awaited(scene);
  const slow = people.filter((seat) => !holidayOf(seat));
  const quietSince = Math.max(Date.parse(since ?? ""), tableNotes(id).nudgedAt ?? 0);
  const isOverdue = slow.length > 0 && serverNow() - quietSince >= NUDGE_PAUSE_MS;
  const holidays = people.flatMap((seat) => {
    const day = holidayOf(seat);
    return day ? { text: t("holiday.of", { name: seatName(seats, seat.seat), day }) } : [];
  });
  if (!isOverdue) return holidays;
  const names = listOf(slow.map(({ seat }) => seatName(seats, seat)));
  return [...holidays, { text: t("nudge.waiting", { names }), actions: nudgeButton(scene, slow[0]) }];
}

/** @param {Scene} scene */
export function awaited(scene) {
  const { options, seats, to_act } = scene.client.table;
  if (options.pace !== "async" || scene.local.staying().length === 0) return [];
  return seats.filter((seat) => to_act.includes(seat.seat) && isPlayedElsewhere(scene, seat));
}

/** @param {Scene} scene */
async function nudge({ client, local }) {
  noteTable(client.table.id, { nudgedAt: serverNow() });
  await client
    .ask("POST", "/nudge", { as: local.staying()[0].player })
    .catch(reword("rate_limited", "nudged"));
  toast(t("nudge.sent"));
}
