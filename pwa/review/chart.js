// Each seat's chance to win, from the first move to the last.

/** @import { Seat } from "../types.js" */
/** @import { Chances, Decision } from "./types.js" */
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatName } from "../ui/seats.js";
import { apart } from "./findings.js";

const LEFT = 34;
const TOP = 12;
const WIDTH = 276;
const HEIGHT = 140;
/** By seat, so that no line is told by its colour alone. */
const DASHES = ["none", "7 3", "1 4", "9 3 1 3", "4 5", "12 5"];

/**
 * @param {Seat[]} seats
 * @param {Chances[]} chances
 * @param {Decision[][]} marked lists of decisions, each numbered from 1
 */
export function chart(seats, chances, marked) {
  const last = Math.max(chances.length - 1, 1);
  const x = (/** @type {number} */ index) => LEFT + (WIDTH * index) / last;
  const y = (/** @type {number} */ chance) => TOP + HEIGHT * (1 - chance);

  const scale = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "chart-rule", d: `M${LEFT} ${y(chance)}h${WIDTH}` }),
    svg("text", { class: "chart-scale", x: LEFT - 4, y: y(chance) + 3 }, `${chance * 100}%`),
  ]);
  const lines = seats.map(({ seat }) =>
    line(
      seat,
      chances.map(({ by_seat }, index) => `${x(index)},${y(by_seat[seat])}`),
    ),
  );
  const marks = marked.flatMap((decisions) => {
    const points = decisions.map(({ version }) => chances.findLastIndex((each) => each.version <= version));
    return apart(points.map((index) => index / last)).map((along, rank) => {
      const chance = chances[points[rank]].by_seat[decisions[rank].seat];
      const mark = { class: "chart-mark", transform: `translate(${x(along * last)} ${y(chance)})` };
      return svg("g", mark, svg("circle", { r: 8 }), svg("text", { y: 4 }, rank + 1));
    });
  });
  const legend = seats.map(({ seat }) => {
    const sample = svg("svg", { viewBox: "0 0 28 8", "aria-hidden": true }, line(seat, ["1,4", "27,4"]));
    return h("li", null, sample, h("bdi", null, seatName(seats, seat)));
  });
  const picture = { viewBox: "0 0 320 164", role: "img", "aria-label": inWords(seats, chances) };
  return h("div", { class: "chart" }, svg("svg", picture, scale, lines, marks), h("ul", null, legend));
}

/**
 * @param {number} seat
 * @param {string[]} points
 */
function line(seat, points) {
  const style = { stroke: `var(--seat-${seat})`, "stroke-dasharray": DASHES[seat] };
  return svg("polyline", { class: "chart-line", points: points.join(" "), style });
}

/**
 * @param {Seat[]} seats
 * @param {Chances[]} chances
 */
function inWords(seats, chances) {
  const sentences = seats.map(({ seat }) => {
    const [start, middle, end] = [0, chances.length >> 1, chances.length - 1].map((index) =>
      Math.round(100 * chances[index].by_seat[seat]),
    );
    return t("review.chances.spoken", { name: seatName(seats, seat), start, middle, end });
  });
  return sentences.join(" ");
}
