import { GAMES } from "../games/catalogue.js";
import { t } from "../lib/i18n.js";
import { lateRefusal } from "../src/state/outbox";
import { toast } from "../ui/toast.js";

export { latestDelivery, resendMoves, sendMove } from "../src/state/outbox";

/** @typedef {import("../src/state/outbox").Delivery} Delivery */

lateRefusal.subscribe((kept) => {
  if (kept) toast(t("move.notMadeIn", { game: GAMES[/** @type {"kraby"} */ (kept.game)].name }));
});
