// Leaving a table in play. Each person on a phone leaves alone.

/** @import { LocalSeat } from "./local-players.js" */
/** @import { Scene } from "./page.js" */
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { closeSheets, confirmFirst } from "../ui/sheet.js";

/** @param {Scene} scene */
export function leaveButtons(scene) {
  const { client, local } = scene;
  return local.staying().map((leaver) => {
    const name = seatName(client.table.seats, leaver.seat);
    const label = local.isShared ? t("leave.for", { name }) : t("table.leave");
    const ask = () => confirmFirst(label, consequence(scene, leaver), () => leave(scene, leaver));
    return button(label, ask, { kind: "danger" });
  });
}

/**
 * @param {Scene} scene
 * @param {LocalSeat} leaver
 */
function consequence({ client }, leaver) {
  // Whoever had their seat handed over has not left, and may yet take it back.
  const isLent = (/** @type {number} */ seat) =>
    client.events.findLast((event) => event.type === "seat_handed_over" && event.seat === seat)
      ?.taken_back === false;
  const isLast = client.table.seats.every(
    ({ seat, bot, left, resigned }) => (seat === leaver.seat || bot || left || resigned) && !isLent(seat),
  );
  return t(isLast ? "leave.lastWarning" : "leave.warning");
}

/**
 * @param {Scene} scene
 * @param {LocalSeat} leaver
 */
async function leave({ client, local }, { player, seat }) {
  const othersStay = local.staying().some((each) => each.seat !== seat);
  await client.ask("DELETE", `/seats/${seat}`, { as: player });
  if (othersStay) closeSheets();
  else go("/");
}
