// Each game's ladder, with every member's rating over time.

/** @import { RoomClient } from "./client.js" */
/** @import { Rating } from "./types.js" */
import { GAME_IDS, GAMES } from "../games/catalogue.js";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dayOf } from "../lib/time.js";
import { note } from "../ui/layout.js";
import { openSheet } from "../ui/sheet.js";
import { namesIn } from "./names.js";

const NEWCOMER = 1500;
const HEIGHT = 100;

/** @param {RoomClient} client */
export async function openLadders(client) {
  /** @type {{ ratings: Rating[] }} */
  const { ratings } = await client.ask("GET", "/ratings");
  const { plate } = namesIn(client.room);
  const ladders = GAME_IDS.map((game) => {
    const rungs = ratings.filter((rating) => rating.game === game);
    const all = [NEWCOMER, ...rungs.flatMap(({ history }) => history.map(({ rating }) => rating))];
    const rows = rungs.map((rung, index) =>
      h(
        "li",
        null,
        h("span", { class: "standing-place" }, index + 1),
        plate(rung.player, [
          t("room.played", { count: rung.played }),
          rung.provisional && t("room.provisional"),
        ]),
        h("strong", { class: "standing-points" }, `${rung.rating}${rung.provisional ? "?" : ""}`),
        chart(rung, Math.min(...all), Math.max(...all)),
      ),
    );
    return rows.length > 0 && [h("h3", null, GAMES[game].name), h("ol", { class: "standings ladder" }, rows)];
  });
  openSheet(
    t("room.ladders"),
    ratings.length > 0 ? ladders : h("p", null, t("room.noGamesYet")),
    note(t("room.ladderRule")),
  );
}

/**
 * One step for each game. A ladder's charts share their scale, and the dotted line is where everybody begins.
 *
 * @param {Rating} rung
 * @param {number} low
 * @param {number} high
 */
function chart({ history, played }, low, high) {
  const values = [...(history.length === played ? [NEWCOMER] : []), ...history.map(({ rating }) => rating)];
  const y = (/** @type {number} */ rating) => (HEIGHT * (high - rating)) / (high - low || 1);
  const width = values.length - 1;
  const [since, until] = [history[0], history[history.length - 1]].map(({ at }) => dayOf(at));
  const label = t("room.chart", { from: values[0], to: values[width] });
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "start", d: `M0 ${y(NEWCOMER)}H${width}` }),
    svg("polyline", { points: values.map((rating, step) => `${step},${y(rating)}`).join(" ") }),
  );
  return h(
    "div",
    { class: "rating-chart" },
    drawing,
    h("small", null, since),
    until !== since && h("small", null, until),
  );
}
