// A game against bots, started without a lobby.

import { ApiError, api } from "../../api/client";
import { reachable } from "../../api/link";
import type { NewOptions } from "../../api/schema";
import { sleep } from "../../api/wait";
import { aboutGame, can } from "../../games/catalogue";
import { ensureOwner, givenName, profile } from "../../state/me";
import { beginOnDevice } from "../../state/on-device/device-table";
import { keptFiles } from "../../state/on-device/engine";
import { createTable } from "../../state/seating";
import { latest, noteTable, type Practice, store, stored } from "../../state/storage";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

export const BOT_DELAYS_MS: Record<Practice["speed"], number> = { slow: 2000, normal: 700, fast: 150 };
const SHORT_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 5000;

export function lastPractice(game: string): Practice {
  return (
    stored.value.practice?.[game] ?? { level: "easy", bots: aboutGame(game).practiceBots, speed: "normal" }
  );
}

export async function startPractice(game: string, practice = lastPractice(game)): Promise<void> {
  const isDownloaded = (await keptFiles()) !== null;
  if (!(await isServerThere(isDownloaded ? SHORT_WAIT_MS : LONGEST_WAIT_MS))) {
    if (isDownloaded) return practiseOnDevice(game, practice);
    throw new ApiError({ status: 503, code: "practice_offline" });
  }
  const options = choose(game, practice);
  const as = await ensureOwner(t("player.unnamed"));
  const { id } = await createTable(as, game, options, { sit: true });
  noteTable(id, { practice });
  const params = { path: { table_id: id } };
  for (let bots = 0; bots < practice.bots; bots++) {
    await api.post("/tables/{table_id}/seats", { as, params, body: { bot: practice.level } });
  }
  await api.post("/tables/{table_id}/start", { as, params, body: { first_seat: 0 } });
  go(`/table/${id}`);
}

export async function practiseOnDevice(game: string, practice = lastPractice(game)): Promise<void> {
  const me = { name: givenName.value || t("player.unnamed"), avatar: profile.value?.avatar };
  const bots = Array.from({ length: practice.bots }, () => ({ bot: practice.level }));
  const id = await beginOnDevice(game, choose(game, practice), [me, ...bots], 0);
  noteTable(id, { practice });
  go(`/table/${id}`);
}

/** Remembers the choices for next time, and gives the table's options. */
function choose(game: string, practice: Practice): NewOptions {
  store({ practice: { ...latest().practice, [game]: practice } });
  const { variants = {} } = aboutGame(game);
  const chosen = Object.values(variants).filter(({ inPractice }) => inPractice);
  const basics = {
    hints: can(game, "hints"),
    takebacks: can(game, "takebacks"),
    bot_delay_ms: BOT_DELAYS_MS[practice.speed],
  };
  return Object.assign(basics, ...chosen.map((variant) => variant.options));
}

/** A request waits for as long as the server is away, which here would look like a dead button. */
function isServerThere(patienceMs: number) {
  return Promise.race([reachable().then(() => true), sleep(patienceMs)]);
}
