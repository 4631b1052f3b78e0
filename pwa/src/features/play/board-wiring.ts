// What joins a board to the table in play.

import { ApiError } from "../../api/client";
import type { Table } from "../../api/schema";
import { reasonInWords } from "../../games/context";
import type { Context } from "../../games/contract";
import { cue } from "../../games/cues";
import type { MoveSender } from "../../state/table/moves";
import { announce, complain, explain, toast } from "../../ui/toast";
import type { AtTable } from "../stage/stage";
import type { Scene } from "./scene";

type Wiring = Pick<Context, "play" | "presence" | "cue"> & { onShown(table: Table): void };

/**
 * @param isAmongOthers other boards share the screen, where a toast would lie over somebody else's
 * @param isHeard it plays the table's sounds, which one board on a screen is enough for
 */
export function boardWiring(
  scene: Scene,
  moves: MoveSender,
  { isAmongOthers = false, isHeard = true } = {},
): Wiring {
  const { open, playback } = scene;
  return {
    play: (move, how) =>
      moves.play(move, how).catch((error) => {
        if (error instanceof ApiError) (isAmongOthers ? announce : toast)(whyRefused(scene, error));
        else complain(error);
        return false;
      }),
    presence: (seat) => open.presenceOf(seat),
    cue: (name) =>
      cue(name, { leaveToScreen: !isHeard || (!open.onScreen && Boolean(open.presence.value?.screen)) }),
    onShown: (shown) => playback.shown(shown),
  };
}

export function whyRefused({ open, game }: AtTable, error: ApiError): string {
  return reasonInWords(game, open.table.value, "refusal", error) ?? explain(error);
}
