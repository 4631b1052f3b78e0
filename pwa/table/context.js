// @ts-nocheck
/** @import { BoardContext, Mode, Seat } from "../types.js" */

import { t } from "../lib/i18n.js";
import { serverNow } from "../net/clock.js";
import { cue } from "../src/games/cues";
import { colourOf } from "../src/ui/names";
import { seatName } from "../ui/seats.js";
import { toast } from "../ui/toast.js";

/**
 * All that a game's code may ask of the shell.
 *
 * @param {Mode} mode
 * @param {() => Seat[]} seats
 * @param {BoardContext["play"]} [play]
 * @returns {BoardContext}
 */
export function boardContext(mode, seats, play = async () => false) {
  return {
    mode,
    t,
    seatName: (seat) => seatName(seats(), seat),
    play,
    serverNow,
    say: toast,
    cue: cue,
    presence: () => null,
    seatColour: (seat) => colourOf(seats(), seat),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}
