// The announcer's board: how the last round ended, or how this player's grab went.

import { h } from "../../lib/dom.js";
import { seatBadge, shortName } from "../shared/seats.js";
import { dieFace } from "./dice.js";
import { tileArt, tileName } from "./tiles.js";
import { countedSum, seconds, timesOf } from "./times.js";

/** @import { BoardContext, Child } from "../../types.js" */
/** @import { HorsesTable, OwnGrab, Round } from "./types.js" */

/**
 * @param {HorsesTable} table
 * @param {OwnGrab | null} ownGrab this round's or the last one's
 * @param {BoardContext} ctx
 */
export function verdict(table, ownGrab, ctx) {
  const { round, last_round: lastRound } = table.state;
  if (ownGrab?.round === round && table.status === "playing") return ownVerdict(ownGrab, ctx);
  if (lastRound) return roundVerdict(table, lastRound, countedSum(lastRound, ownGrab, ctx), ctx);
  const dice = h("span", { class: "horses-example" }, dieFace("blue"), dieFace("yellow"));
  return notice([dice, tileArt("blue-yellow")], ctx.t("horses.first"), ctx.t("horses.first.note"));
}

/**
 * @param {OwnGrab} grab
 * @param {BoardContext} ctx
 */
function ownVerdict({ tile, right, ms, handicap }, ctx) {
  if (!right) return notice(tileArt(tile), ctx.t("horses.own.wrong"), ctx.t("horses.own.wrong.note"));
  const note = ctx.t(handicap ? "horses.own.right.handicap" : "horses.own.right.note", {
    time: seconds(handicap),
  });
  return notice(tileArt(tile), ctx.t("horses.own.right", { time: seconds(ms) }), note);
}

/**
 * @param {HorsesTable} table
 * @param {Round} round
 * @param {string | null} counted
 * @param {BoardContext} ctx
 */
function roundVerdict(table, round, counted, ctx) {
  const { winner, target, stolen } = round;
  const tile = tileName(target, ctx);
  if (winner === null)
    return notice(tileArt(target), ctx.t("horses.nobody"), ctx.t("horses.nobody.note", { tile }));

  const { ms, margin } = timesOf(round);
  const headline = ctx.t(margin ? "horses.won.by" : "horses.won.in", {
    name: shortName(winner, ctx),
    time: seconds(margin || ms),
  });
  const prize = stolen
    ? ctx.t("horses.won.stolen", { name: shortName(stolen.seat, ctx) })
    : ctx.t("horses.won.note", { tile });
  const pictures = [
    tileArt(target),
    stolen && !counted && tileArt(stolen.tile),
    seatBadge(table, winner, ctx),
  ];
  return notice(pictures, headline, counted ?? prize);
}

/**
 * @param {Child} pictures which say it all to a player who cannot read
 * @param {string} headline
 * @param {string} note
 */
function notice(pictures, headline, note) {
  return [
    h("span", { class: "horses-pictures" }, pictures),
    h("p", null, h("strong", null, headline), " ", note),
  ];
}
