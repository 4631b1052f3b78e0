// The place under the notices, which holds the game's board or a shared phone's cover.

/** @import { Board, BoardContext, Mode, Move, Table, TableEvent } from "../types.js" */
/** @import { LocalSeat } from "./local-players.js" */
/** @import { Scene } from "./page.js" */
import { fill, h } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { seatName } from "../ui/seats.js";
import { announce } from "../ui/toast.js";
import { boardContext } from "./context.js";
import { phoneCover } from "./pass-phone.js";
import { sinceUndoing } from "./undone.js";

const LONGEST_LINGER_MS = 3000;
const LONGEST_ENDING_MS = 10_000;

/**
 * @param {Scene} scene
 * @param {BoardContext["play"]} play
 */
export function boardArea(scene, play) {
  const { client, local, game, signal } = scene;
  const element = h("div", { class: "board-area" });
  /** @type {Board | null} */
  let board = null;
  let showing = "";
  /** @type {number | null} */
  let hintedVersion = null;
  signal.addEventListener("abort", () => replaceWith(""));

  /**
   * @param {string} next names what is to be shown
   * @returns {boolean} false if it is there already
   */
  function replaceWith(next) {
    if (next === showing) return false;
    showing = next;
    dropHint();
    board?.destroy();
    board = null;
    return true;
  }

  /**
   * Resolves when the board has had time to show the events.
   *
   * @param {Table} table
   * @param {TableEvent[]} events
   */
  async function draw(table, events) {
    if (signal.aborted) return;
    const mode = modeFor(table);
    const isNew = replaceWith(`${mode} ${table.you}`);
    if (isNew) {
      const place = h("div", { class: "board" });
      fill(element, place);
      board = game.mount(
        place,
        boardContext(mode, () => client.table.seats, play),
      );
    }
    if (hintedVersion !== table.version || table.legal_moves.length === 0) dropHint();
    const drawn = board?.update(table, isNew ? [] : sinceUndoing(events));
    await Promise.race([drawn, sleep(table.status === "playing" ? LONGEST_LINGER_MS : LONGEST_ENDING_MS)]);
  }

  /** @param {LocalSeat} next */
  function cover(next) {
    if (!replaceWith(`cover ${next.seat} ${seatName(client.table.seats, next.seat)}`)) return;
    fill(element, phoneCover(scene, next));
    element.querySelector("button")?.focus();
  }

  /** @param {{ move: Move, reason: string }} advice */
  function showHint({ move, reason }) {
    board?.showHint(move, reason);
    announce(reason);
    hintedVersion = client.table.version;
  }

  function dropHint() {
    if (hintedVersion === null) return;
    board?.showHint(null);
    hintedVersion = null;
  }

  /**
   * @param {Table} table
   * @returns {Mode}
   */
  function modeFor({ you }) {
    if (local.onScreen) return "screen";
    return stored().settings.controller && you !== null ? "controller" : "player";
  }

  return { element, draw, cover, showHint };
}
