// The standings, which move to their new places, and the podium at the end.

/** @import { RoomClient } from "./client.js" */
/** @import { Room, Series, Standing } from "./types.js" */
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";
import { namesIn, seriesName } from "./names.js";

const PODIUM_PLACES = 3;
const NAMES_ON_A_STEP = 3;
const ROWS_ON_A_SCREEN = 8;

/** @type {{ id: string, before: Standing[], now: Standing[] } | null} What was last shown, and before that. */
let seen = null;

/** @param {RoomClient} client */
export function standingsCard({ room, onScreen }) {
  const { series } = room;
  if (!series || series.standings.length === 0) return null;
  const isOver = series.status === "finished";
  const list = standingsList(room, series, earlier(series), onScreen ? ROWS_ON_A_SCREEN : undefined);
  return h(
    "section",
    { class: ["card stack room-standings", isOver && "over"] },
    isOver ? podium(room, series) : h("h2", null, t("room.standings")),
    list,
  );
}

/**
 * @param {Room} room
 * @param {Series} series
 * @param {Standing[]} [before] where the rows move from
 * @param {number} [height] the rows in a column
 */
export function standingsList(room, series, before = series.standings, height = series.standings.length) {
  const { plate } = namesIn(room, series);
  const rowCount = Math.max(
    Math.min(height, series.standings.length),
    Math.ceil(series.standings.length / 4),
  );
  const rows = series.standings.map(({ player, place, points, played, won }, index) => {
    const was = before.findIndex((row) => row.player === player);
    const from = was < 0 ? index : was;
    const gained = points - (before[was]?.points ?? 0);
    const style = {
      "--across": Math.floor(from / rowCount) - Math.floor(index / rowCount),
      "--down": (from % rowCount) - (index % rowCount),
    };
    return h(
      "li",
      { style, class: [place === 1 && "leading"] },
      h("span", { class: "standing-place" }, place),
      plate(player, [t("room.record", { won, count: played })]),
      gained > 0 && h("span", { class: "chip gold gained" }, `+${gained}`),
      h(
        "strong",
        { class: "standing-points" },
        points,
        h("span", { class: "visually-hidden" }, ` ${t("room.points")}`),
      ),
    );
  });
  const isCrowded = rows.length > 2 * rowCount;
  return h(
    "ol",
    {
      class: ["standings", isCrowded && "crowded"],
      style: { "--rows": rowCount },
      "aria-label": t("room.standings"),
    },
    rows,
  );
}

/** @param {Series} series */
function earlier({ id, standings: now, round }) {
  const played = (/** @type {Standing[]} */ rows) => rows.reduce((sum, row) => sum + row.played, 0);
  if (seen?.id !== id) seen = { id, before: round?.number === 1 ? [] : now, now };
  else if (played(seen.now) !== played(now)) seen = { id, before: seen.now, now };
  return seen.before;
}

/**
 * @param {Room} room
 * @param {Series} series
 */
function podium(room, series) {
  const { name, picture } = namesIn(room, series);
  const at = (/** @type {number} */ place) =>
    series.standings.filter((row) => row.place === place).map((row) => row.player);
  const steps = Array.from({ length: PODIUM_PLACES }, (_, index) => {
    const players = at(index + 1);
    if (players.length === 0) return null;
    const faces = h("div", { class: "step-faces" }, players.map(picture));
    const attributes = { class: [players.length > NAMES_ON_A_STEP && "visually-hidden"] };
    const names = h("strong", attributes, listOf(players.map(name)));
    return h(
      "li",
      { "data-place": index + 1, style: { "--place": index + 1 } },
      index === 0 && icon("crown"),
      faces,
      names,
      h("span", { class: "step" }, index + 1),
    );
  });
  return h(
    "div",
    { class: "room-podium felt", style: { "--winners": at(1).length } },
    h("p", null, seriesName(series)),
    h("h2", null, t("room.winners", { names: listOf(at(1).map(name)), count: at(1).length })),
    h("ol", { "aria-label": t("room.podium") }, steps),
  );
}
