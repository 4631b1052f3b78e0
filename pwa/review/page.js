// A finished game looked back on: how the chances went, and what each player here could have done better.

/** @import { LocalSeat } from "../table/local-players.js" */
/** @import { Scene } from "../table/page.js" */
/** @import { Decision, Review } from "./types.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { coverResult } from "../result/cover.js";
import { boardContext } from "../table/context.js";
import { logLines } from "../table/log.js";
import { button } from "../ui/controls.js";
import { card, topBar } from "../ui/layout.js";
import { seatName } from "../ui/seats.js";
import { chart } from "./chart.js";
import { costliest, loadReview } from "./findings.js";
import { openPosition } from "./position.js";

/** @param {Scene} scene */
export async function openReview(scene) {
  const { root } = scene;
  await import("./style.css");
  const done = coverResult(scene);
  const progress = h("progress", { "aria-label": t("review.working") });
  const content = h("main", { class: "page narrow" }, card(t("review.working"), progress));

  function show() {
    root.classList.remove("at-table");
    fill(root, topBar(t("review.title"), done), content);
  }

  show();
  scrollTo(0, 0);
  const review = await loadReview(scene, (share) => progress.setAttribute("value", String(share)));
  fill(content, review.rounds ? raceCards(scene, review) : decisionCards(scene, review, show));
}

/**
 * @param {Scene} scene
 * @param {Review} review
 */
function raceCards({ client, local, game }, { rounds = [] }) {
  const { seats } = client.table;
  const ctx = boardContext("player", () => seats);
  return (local.seated.length > 0 ? local.seated : seats).map(({ seat }) =>
    card(t("review.times", { name: seatName(seats, seat) }), game.roundTimes?.(rounds, seat, ctx)),
  );
}

/**
 * @param {Scene} scene
 * @param {Review} review
 * @param {() => void} comeBack
 */
function decisionCards(scene, review, comeBack) {
  const { seats } = scene.client.table;
  const { seated } = scene.local;
  const worst = seated.map(({ seat }) => costliest(scene, review, seat));
  const lists = seated.map((sitter, index) => {
    const rows = worst[index].map((decision) => decisionRow(scene, decision, sitter, comeBack));
    const name = seatName(seats, sitter.seat);
    return card(
      seated.length > 1 ? t("review.costliest.of", { name }) : t("review.costliest"),
      rows.length > 0 ? h("ol", { class: "decisions" }, rows) : h("p", null, t("review.flawless")),
      h("p", { class: "muted" }, t("review.noLuck")),
    );
  });
  return [card(t("review.chances"), chart(seats, review.chances ?? [], worst)), lists];
}

/**
 * @param {Scene} scene
 * @param {Decision} decision
 * @param {LocalSeat} sitter
 * @param {() => void} comeBack
 */
function decisionRow(scene, decision, { player }, comeBack) {
  const { version, seat, loss } = decision;
  const { events, table } = scene.client;
  const own = events.slice(version, version + 2).filter((event) => event.seat === seat);
  const [made = t("review.passed", { name: seatName(table.seats, seat) })] = logLines(scene, own);
  const open = (/** @type {boolean} */ isShown) => () =>
    openPosition(scene, { decision, player, made, isShown, comeBack });
  return h(
    "li",
    { "data-meaning": version },
    h("p", null, h("strong", null, t("review.cost", { percent: Math.round(100 * loss) })), " ", made),
    h(
      "div",
      { class: "buttons" },
      button(t("review.tryAgain"), open(false), { kind: "primary small" }),
      button(t("review.better"), open(true), { kind: "small" }),
    ),
  );
}
