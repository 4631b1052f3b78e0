// Ways to go on when a player is away: a bot stands in, or their seat moves to another device.

/** @import { Sitting } from "./sitting.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { secondsUntil } from "../net/clock.js";
import { bigCode, qrCode } from "../ui/layout.js";
import { seatName } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";

const PATIENCE_SECONDS = 60;
const PATIENCE_WITH_THE_HOST_SECONDS = 180;

/**
 * The people who have kept a live table waiting, and whom this device may do something about.
 *
 * @param {Sitting} sitting
 */
export function stalledSeats({ table, company, host }) {
  const { options, waiting_since, to_act, seats, host_seat } = table;
  const waited = waiting_since ? -secondsUntil(waiting_since) : 0;
  if (options.pace !== "live" || waited < PATIENCE_SECONDS) return [];
  const hostIsGone =
    waited >= PATIENCE_WITH_THE_HOST_SECONDS || (host_seat !== null && seats[host_seat].stand_in);
  return to_act
    .filter((seat) => !seats[seat].bot && !seats[seat].stand_in)
    .filter((seat) => !company.some((local) => local.seat === seat))
    .filter((seat) => host !== null || (company.length > 0 && (seat === host_seat || hostIsGone)));
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
export function letBotStandIn(sitting, seat) {
  return sitting.change("DELETE", `/seats/${seat}`, { as: actor(sitting) });
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
export async function handOver(sitting, seat) {
  const { code } = await sitting.ask("POST", `/seats/${seat}/handover`, { as: actor(sitting) });
  const how = h("p", null, t("handover.how", { name: seatName(sitting.table.seats, seat) }));
  openSheet(t("handover.action"), how, qrCode(`/handover/${code}`, t("handover.qr")), bigCode(code));
}

/** @param {Sitting} sitting */
function actor({ host, company }) {
  return host ?? company[0].player;
}
