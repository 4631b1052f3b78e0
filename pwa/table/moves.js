// Sending moves and asking for hints, with the server's reasons put into the player's language.

/** @import { Move } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { hasMessage, t } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";
import { complain, toast } from "../ui/toast.js";
import { boardContext } from "./context.js";

const DOUBLE_TAP_MS = 400;
const HINT_SECONDS = 15;
// Everybody makes these at once, so the table is expected to move on meanwhile.
const RACING_MOVES = ["grab", "look"];

/**
 * @param {Scene} scene
 * @returns {(move: Move) => Promise<boolean>}
 */
export function moveSender(scene) {
  const { sitting } = scene;
  let inFlight = false;
  let last = { type: "", at: 0 };

  return async (move) => {
    // An answer can beat the second half of a double tap, which would then fall on the next turn.
    const isDoubleTap = move.type === last.type && performance.now() - last.at < DOUBLE_TAP_MS;
    if (inFlight || isDoubleTap) return false;
    inFlight = true;
    last = { type: move.type, at: performance.now() };
    const version = RACING_MOVES.includes(move.type) ? undefined : sitting.table.version;
    try {
      await sitting.change("POST", "/moves", { body: { move, version } });
      return true;
    } catch (error) {
      const refusal = error instanceof ApiError && gameMessage(scene, "refusal", error);
      if (refusal) toast(refusal);
      else complain(error);
      return false;
    } finally {
      inFlight = false;
    }
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<{ move: Move, reason: string } | null>} null if the table has moved on meanwhile
 */
export async function askForHint(scene) {
  const { sitting } = scene;
  const { version } = sitting.table;
  const { move, reason } = await sitting.ask("GET", "/hint", { takes: HINT_SECONDS });
  if (sitting.table.version !== version) return null;
  return { move, reason: gameMessage(scene, "hint", reason) ?? reason.text };
}

/**
 * @param {Scene} scene
 * @param {"refusal" | "hint"} kind
 * @param {{ code: string, params: Record<string, unknown> }} reason
 */
function gameMessage({ sitting, game }, kind, { code, params }) {
  const key = `${sitting.table.game}.${kind}.${code}`;
  const ctx = boardContext("player", () => sitting.table.seats);
  return hasMessage(key) ? t(key, game.words(params, ctx)) : null;
}
