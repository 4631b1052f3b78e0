// A game against bots, started without a lobby.

/** @import { GameId, Table } from "../types.js" */
/** @import { Practice } from "./types.js" */
import { BOT_LEVELS, GAMES } from "../games/catalogue.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { noteTable, store, stored, tableNotes } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { ApiError, api } from "../net/api.js";
import { reachable } from "../net/link.js";
import { owner } from "../net/players.js";
import { createTable } from "../net/tables.js";
import { winnersOf } from "../result/places.js";
import { button } from "../ui/controls.js";

export const BOT_DELAYS_MS = { slow: 2000, normal: 700, fast: 150 };
const LONGEST_WAIT_MS = 5000;

/**
 * @param {GameId} game
 * @returns {Practice}
 */
export function lastPractice(game) {
  return stored().practice?.[game] ?? { level: "easy", bots: GAMES[game].practiceBots, speed: "normal" };
}

/**
 * @param {GameId} game
 * @param {Practice} [practice]
 */
export async function startPractice(game, practice = lastPractice(game)) {
  await requireServer();
  store({ practice: { ...stored().practice, [game]: practice } });
  const { race, variants } = GAMES[game];
  const player = await owner();
  const chosen = Object.values(variants).filter(({ inPractice }) => inPractice);
  const basics = { hints: !race, takebacks: !race, bot_delay_ms: BOT_DELAYS_MS[practice.speed] };
  const options = Object.assign(basics, ...chosen.map((variant) => variant.options));
  const { id } = await createTable(player, game, options, { sit: true });
  noteTable(id, { practice });
  for (let bots = 0; bots < practice.bots; bots++) {
    await api("POST", `/tables/${id}/seats`, { as: player, body: { bot: practice.level } });
  }
  await api("POST", `/tables/${id}/start`, { as: player, body: { first_seat: 0 } });
  go(`/table/${id}`);
}

/** @param {Table} table a finished one, which gets this button if it was a practice that the viewer won */
export function nextLevelButton(table) {
  const { practice } = tableNotes(table.id);
  const level = practice && BOT_LEVELS[BOT_LEVELS.indexOf(practice.level) + 1];
  if (!level || table.you === null || !winnersOf(table).includes(table.you)) return null;
  const label = t("practice.nextLevel", { level: t(`bot.${level}`) });
  return button(label, () => startPractice(table.game, { ...practice, level }), { kind: "primary" });
}

/** A request waits for as long as the server is away, which here would look like a dead button. */
async function requireServer() {
  const isThere = await Promise.race([reachable().then(() => true), sleep(LONGEST_WAIT_MS)]);
  if (!isThere) throw new ApiError({ status: 503, code: "practice_offline" });
}
