// Ways to go on when a player is away: a bot stands in, or their seat moves to another device.

/** @import { Seat } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { secondsUntil } from "../net/clock.js";
import { holidayOf } from "../rivals/holiday.js";
import { bigCode, qrCode } from "../ui/layout.js";
import { seatName } from "../ui/seats.js";
import { closeSheets, openSheet } from "../ui/sheet.js";
import { followInSheet } from "./live-sheet.js";
import { isAway } from "./presence.js";

const PATIENCE_SECONDS = 60;
const PATIENCE_WITH_THE_HOST_SECONDS = 180;
const PATIENCE_BY_TURNS_SECONDS = 86_400;

/**
 * Whether a person on another device plays this seat.
 *
 * @param {Scene} scene
 * @param {Seat} seat
 */
export function isPlayedElsewhere({ local }, { seat, bot, stand_in }) {
  return !bot && !stand_in && !local.seated.some((each) => each.seat === seat);
}

/**
 * The people who hold the table up, and whom this device may do something about.
 *
 * @param {Scene} scene
 * @returns {{ seat: number, message: string }[]}
 */
export function stalledSeats(scene) {
  return scene.client.table.seats
    .filter((seat) => isPlayedElsewhere(scene, seat))
    .flatMap(({ seat }) => {
      const message = whyStalled(scene, seat);
      return message ? { seat, message } : [];
    });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function whyStalled({ client, local }, seat) {
  const { game, options, waiting_since, deadline, to_act, seats, host_seat } = client.table;
  const waited = waiting_since && to_act.includes(seat) ? -secondsUntil(waiting_since) : 0;
  if (options.pace !== "live") {
    const isStalled = deadline === null && waited >= PATIENCE_BY_TURNS_SECONDS && !holidayOf(seats[seat]);
    return local.host && isStalled && "notice.stalledForDays";
  }
  const hostIsGone =
    seat === host_seat || waited >= PATIENCE_WITH_THE_HOST_SECONDS || seats[host_seat ?? -1]?.stand_in;
  if (waited >= PATIENCE_SECONDS)
    return (local.host || (local.seated.length > 0 && hostIsGone)) && "notice.stalled";

  // A race goes on without somebody, so it never waits long for them.
  if (!local.host || !GAMES[game].race || !isAway(seat)) return false;
  const lastSign = client.events.findLast(
    (event) =>
      event.type === "game_started" ||
      (event.seat === seat && (event.by === "player" || event.type === "seat_returned")),
  );
  return lastSign && -secondsUntil(lastSign.at) >= PATIENCE_SECONDS && "notice.away";
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function letBotStandIn(scene, seat) {
  return scene.client.change("DELETE", `/seats/${seat}`, { as: actor(scene) });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export async function handOver(scene, seat) {
  const { client } = scene;
  const { version, seats } = client.table;
  const { code } = await client.ask("POST", `/seats/${seat}/handover`, { as: actor(scene) });
  const how = h("p", null, t("handover.how", { name: seatName(seats, seat) }));
  const sheet = openSheet(
    t("handover.action"),
    how,
    qrCode(`/handover/${code}`, t("handover.qr")),
    bigCode(code),
  );

  // The code is spent when it is used, and lapses when the seat's player is back.
  followInSheet(sheet, client, () => {
    const atSeat = client.events.slice(version).filter((event) => event.seat === seat);
    const isSpent = atSeat.some(
      ({ type, by }) => by === "player" || ["seat_handed_over", "seat_returned"].includes(type),
    );
    if (isSpent) closeSheets();
  });
}

/** @param {Scene} scene */
function actor({ local }) {
  return local.host ?? local.seated[0].player;
}
