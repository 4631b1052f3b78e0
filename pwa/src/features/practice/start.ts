// A game against bots, started without a lobby.

import { ApiError, api } from "../../api/client";
import { reachable } from "../../api/link";
import { sleep } from "../../api/wait";
import { aboutGame, can } from "../../games/catalogue";
import { ensureOwner } from "../../state/me";
import { createTable } from "../../state/seating";
import { latest, noteTable, type Practice, store, stored } from "../../state/storage";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

export const BOT_DELAYS_MS: Record<Practice["speed"], number> = { slow: 2000, normal: 700, fast: 150 };
const LONGEST_WAIT_MS = 5000;

export function lastPractice(game: string): Practice {
  return (
    stored.value.practice?.[game] ?? { level: "easy", bots: aboutGame(game).practiceBots, speed: "normal" }
  );
}

export async function startPractice(game: string, practice = lastPractice(game)): Promise<void> {
  await requireServer();
  store({ practice: { ...latest().practice, [game]: practice } });
  const { variants = {} } = aboutGame(game);
  const as = await ensureOwner(t("player.unnamed"));
  const chosen = Object.values(variants).filter(({ inPractice }) => inPractice);
  const basics = {
    hints: can(game, "hints"),
    takebacks: can(game, "takebacks"),
    bot_delay_ms: BOT_DELAYS_MS[practice.speed],
  };
  const options = Object.assign(basics, ...chosen.map((variant) => variant.options));
  const { id } = await createTable(as, game, options, { sit: true });
  noteTable(id, { practice });
  const params = { path: { table_id: id } };
  for (let bots = 0; bots < practice.bots; bots++) {
    await api.post("/tables/{table_id}/seats", { as, params, body: { bot: practice.level } });
  }
  await api.post("/tables/{table_id}/start", { as, params, body: { first_seat: 0 } });
  go(`/table/${id}`);
}

/** A request waits for as long as the server is away, which here would look like a dead button. */
async function requireServer() {
  const isThere = await Promise.race([reachable().then(() => true), sleep(LONGEST_WAIT_MS)]);
  if (!isThere) throw new ApiError({ status: 503, code: "practice_offline" });
}
