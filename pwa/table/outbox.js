// A move is kept on the device until the server has answered it, whichever page is open meanwhile.

/** @import { KeptMove } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { t } from "../lib/i18n.js";
import { currentPath } from "../lib/navigation.js";
import { noteTable, store, stored } from "../lib/storage.js";
import { ApiError, api } from "../net/api.js";
import { visible } from "../net/link.js";
import { complain, toast } from "../ui/toast.js";

// Any later, and the player may have looked away, trusting the move to be made.
const STILL_LOOKING_MS = 2000;

/**
 * A move on its way. `answer` gives the table's version with the move made. A prompt refusal rejects it.
 * A late one gives null, and the player is told here and again at the table.
 *
 * @typedef {{ kept: KeptMove, answer: Promise<number | null> }} Delivery
 */

/** @type {Map<string, Delivery>} The latest at each table. */
const deliveries = new Map();

/** @param {KeptMove} kept */
export function sendMove(kept) {
  store({ outbox: [...others(kept), kept] });
  return deliver(kept);
}

/** Sends what an earlier visit left unanswered. */
export function resendMoves() {
  const left = (stored().outbox ?? []).filter((kept) => !deliveries.has(kept.table));
  for (const kept of left) deliver(kept).answer.catch(complain);
}

/** @param {string} tableId */
export function latestDelivery(tableId) {
  resendMoves();
  return deliveries.get(tableId);
}

/** @param {KeptMove} kept */
function deliver(kept) {
  const delivery = { kept, answer: post(kept).finally(() => store({ outbox: others(kept) })) };
  deliveries.set(kept.table, delivery);
  return delivery;
}

/** @param {KeptMove} kept */
async function post({ key, table, game, player, madeAt, body }) {
  const as = [stored().player, ...stored().guests].find((each) => each?.id === player);
  try {
    if (!as) throw new ApiError({ status: 401, code: "bad_token" });
    const { version } = await api("POST", `/tables/${table}/moves`, { as, body, key });
    return /** @type {number} */ (version);
  } catch (error) {
    const isAtTable = !document.hidden && currentPath() === `/table/${table}`;
    const isSeen = isAtTable && Date.now() - madeAt < STILL_LOOKING_MS;
    if (isSeen || !(error instanceof ApiError)) throw error;
    const { status, code, message: detail, params } = error;
    noteTable(table, { refusal: { status, code, detail, params } });
    await visible();
    toast(t("move.notMadeIn", { game: GAMES[game].name }));
    return null;
  }
}

/** @param {KeptMove} kept */
function others({ key }) {
  return (stored().outbox ?? []).filter((each) => each.key !== key);
}
