// Sending moves and asking for hints, with the server's reasons put into the player's language.

/** @import { Move } from "../types.js" */
/** @import { Delivery } from "./outbox.js" */
/** @import { Scene } from "./page.js" */
import { hasMessage, t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { ApiError } from "../net/api.js";
import { complain, explain, toast } from "../ui/toast.js";
import { boardContext } from "./context.js";
import { latestDelivery, sendMove } from "./outbox.js";

// Most answers come sooner than this, and the board is then drawn only once.
const SHOW_WAITING_MS = 300;
const HINT_SECONDS = 15;
// Everybody makes these at once, so the table is expected to move on meanwhile.
const RACING_MOVES = ["grab", "look"];

/** @param {Scene} scene */
export function moveSender(scene) {
  const { client } = scene;
  /** @type {{ after: number, seat: number, shownFrom: number } | null} `shownFrom` is its answer's version. */
  let latest = null;

  /** Whether a move has been made that the table on screen does not show yet. The feed may beat its answer. */
  function isOnItsWay() {
    if (!latest || client.table.version >= latest.shownFrom) return false;
    const { after, seat } = latest;
    return !client.events.slice(after).some((event) => event.seat === seat && event.by === "player");
  }

  /** @param {Delivery} delivery */
  async function see({ kept: { after, seat }, answer }) {
    const sent = { after, seat, shownFrom: Number.POSITIVE_INFINITY };
    latest = sent;
    const slow = setTimeout(() => isOnItsWay() && client.refresh(), SHOW_WAITING_MS);
    /** @type {number | null} */
    let version = null;
    try {
      version = await answer;
    } finally {
      const wasOnItsWay = isOnItsWay();
      sent.shownFrom = version ?? 0;
      if (wasOnItsWay && !isOnItsWay()) client.refresh();
    }
    if (version !== null) await client.reach(version);
    clearTimeout(slow);
    return version !== null;
  }

  /** @param {Move} move */
  async function play(move) {
    const { id, game, you, version } = client.table;
    if (isOnItsWay() || you === null || !client.viewer) return false;
    if (tableNotes(id).refusal) noteTable(id, { refusal: null });
    const body = RACING_MOVES.includes(move.type) ? { move } : { move, version };
    const who = { player: client.viewer.id, seat: you };
    try {
      return await see(
        sendMove(
          { table: id, game, ...who, after: version, body: /** @type {any} */ (body) },
          { page: client.signal, watched: move.type === "look" },
        ),
      );
    } catch (error) {
      if (error instanceof ApiError) toast(whyRefused(scene, error));
      else complain(error);
      return false;
    }
  }

  // Whoever sent an earlier move has told the player if it failed.
  const earlier = latestDelivery(client.table.id);
  if (earlier) see(earlier).catch(() => null);
  return { play, isOnItsWay };
}

/**
 * @param {Scene} scene
 * @param {ApiError} error
 */
export function whyRefused(scene, error) {
  return gameMessage(scene, "refusal", error) ?? explain(error);
}

/**
 * @param {Scene} scene
 * @returns {Promise<{ move: Move, reason: string } | null>} null if the table has moved on meanwhile
 */
export async function askForHint(scene) {
  const { client } = scene;
  const { version } = client.table;
  const { move, reason } = await client.ask("GET", "/hint", { takes: HINT_SECONDS });
  if (client.table.version !== version) return null;
  return { move, reason: whyAdvised(scene, reason) };
}

/**
 * @param {Scene} scene
 * @param {{ code: string, params: Record<string, unknown>, text: string }} reason
 */
export function whyAdvised(scene, reason) {
  return gameMessage(scene, "hint", reason) ?? reason.text;
}

/**
 * @param {Scene} scene
 * @param {"refusal" | "hint"} kind
 * @param {{ code: string, params: Record<string, unknown> }} reason
 */
function gameMessage({ client, game }, kind, { code, params }) {
  const key = `${client.table.game}.${kind}.${code}`;
  const ctx = boardContext("player", () => client.table.seats);
  return hasMessage(key) ? t(key, game.words(params, ctx)) : null;
}
