// How many can play a game on this screen.

import type { Options, Table } from "../api/schema.d";
import { aboutGame } from "./catalogue";
import type { Game } from "./contract";

/** Of its shorter edge. A side needs about 300 px each way. */
const SMALLEST_TABLET_PX = 600;

type Setting = { game: Table["game"]; pace: Options["pace"] };

/** Whether everybody acts at the same moment, so that a phone cannot be passed round. */
export function isAllAtOnce({ game, pace }: Setting): boolean {
  return aboutGame(game).race && pace === "live";
}

/** It goes by the screen and not by the window, which a keyboard or a turn of the phone would change. */
export function mostOnThisScreen(setting: Setting, game: Game): number {
  if (!isAllAtOnce(setting)) return Number.POSITIVE_INFINITY;
  if (!game.forSeat) return 1;
  return Math.min(screen.width, screen.height) >= SMALLEST_TABLET_PX ? 4 : 2;
}
