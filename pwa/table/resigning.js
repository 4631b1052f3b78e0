// Conceding a game. Each person on a phone resigns alone.

/** @import { Table } from "../types.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Scene } from "./page.js" */
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { closeSheets, confirmFirst } from "../ui/sheet.js";

/** @param {Scene} scene */
export function resignButtons({ client, local }) {
  const { seats } = client.table;
  return local.seated
    .filter(({ seat }) => !seats[seat].resigned)
    .map(({ player, seat }) => {
      const label = local.isShared ? t("resign.for", { name: seatName(seats, seat) }) : t("resign.action");
      const resign = () => client.change("POST", "/resign", { as: player }).then(closeSheets);
      const ask = () => confirmFirst(label, consequence(client.table, seat), resign);
      return button(label, ask, { kind: "danger", icon: "flag" });
    });
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
export function resignedNotices({ client, local }) {
  const isOut =
    local.seated.length > 0 && local.seated.every(({ seat }) => client.table.seats[seat].resigned);
  return isOut ? [{ text: t("resign.watching") }] : [];
}

/**
 * @param {Table} table
 * @param {number} resigning
 */
function consequence({ seats }, resigning) {
  const others = seats.filter(({ seat, resigned }) => seat !== resigning && !resigned);
  const endsNow = others.length === 1 || others.every(({ bot, left }) => bot || left);
  return t(endsNow ? "resign.endsWarning" : "resign.botWarning");
}
