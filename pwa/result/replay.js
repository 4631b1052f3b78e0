// A finished game on its own board, at any step.

/** @import { Table } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sleep } from "../lib/time.js";
import { AllHands, marks } from "../review/replay-aids.js";
import { boardContext } from "../table/context.js";
import { logLine } from "../table/log.js";
import { sinceUndoing } from "../table/undone.js";
import { iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { topBar } from "../ui/layout.js";
import { complain } from "../ui/toast.js";
import { coverResult } from "./cover.js";

const STEP_MS = 900;

/** @param {Scene} scene */
export async function openReplay(scene) {
  await import("./replay.css");
  const done = coverResult(scene);
  const { root, client, game, signal } = scene;
  const steps = client.events.filter((event) => logLine(scene, event) !== null);
  const last = steps.length - 1;
  const caption = h("p", { class: "prompt", role: "status" });
  const place = h("div", { class: "board" });
  const scrubber = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: 0,
    "aria-label": t("replay.position"),
  });
  const playPause = h("button", {
    type: "button",
    class: "icon-button",
    onclick: () => run().catch(complain),
  });
  const slider = h("div", { class: "replay-slider" }, scrubber);
  const hands = new AllHands(scene);
  const controls = h(
    "div",
    { class: "replay-controls felt" },
    playPause,
    leapButton("previous"),
    iconButton("back", t("replay.previous"), () => jumpTo(scrubber.valueAsNumber - 1)),
    slider,
    iconButton("next", t("replay.next"), () => jumpTo(scrubber.valueAsNumber + 1)),
    leapButton("next"),
    game.hands && hands.control,
  );
  const bar = topBar(t("result.replay"), h("div", { class: "status-line" }, caption), done);
  root.classList.add("at-table");
  fill(root, bar, h("main", null, h("div", { class: "board-area" }, place), hands.element, controls));

  const ctx = boardContext("replay", () => client.table.seats);
  const board = game.mount(place, ctx);
  /** @type {symbol | null} Names the playback that is running, so that an older one knows to stop. */
  let playback = null;
  let shown = -1;
  let isLoading = false;

  /** Catches up with the scrubber, one request at a time however fast it is dragged. */
  async function show() {
    if (isLoading) return;
    isLoading = true;
    try {
      while (!signal.aborted && shown !== scrubber.valueAsNumber) await showStep(scrubber.valueAsNumber);
    } finally {
      isLoading = false;
    }
  }

  /** @param {number} step */
  async function showStep(step) {
    /** @type {Table} */
    const table = await client.ask("GET", `?at=${steps[step].version}`);
    if (signal.aborted) return;
    const isOnwards = playback !== null && step === shown + 1;
    const events = isOnwards ? client.events.slice(steps[shown].version, table.version) : [];
    shown = step;
    hands.show(table.version);
    caption.textContent = logLine(scene, steps[step]);
    scrubber.setAttribute("aria-valuetext", t("lesson.progress", { step: step + 1, steps: steps.length }));
    await board.update({ ...table, legal_moves: [] }, sinceUndoing(events));
  }

  /** @param {number} step */
  function jumpTo(step) {
    setPlayback(null);
    scrubber.valueAsNumber = step;
    show().catch(complain);
  }

  /** @param {"previous" | "next"} way to a trick, a turn or a round */
  function leapButton(way) {
    const { game: id } = client.table;
    const stops = [...steps.keys()].filter((step) => steps[step].type === GAMES[id].milestone);
    function leap() {
      const at = scrubber.valueAsNumber;
      if (way === "next") jumpTo(stops.find((step) => step > at) ?? last);
      else jumpTo(stops.findLast((step) => step < at) ?? 0);
    }
    const control = iconButton(way === "next" ? "next" : "back", t(`${id}.replay.${way}`), leap);
    control.classList.add("replay-leap");
    control.append(icon(way === "next" ? "next" : "back"));
    return control;
  }

  async function run() {
    const mine = playback ? null : Symbol("playback");
    setPlayback(mine);
    if (!mine) return;
    if (shown === last) scrubber.valueAsNumber = 0;
    else scrubber.stepUp();
    while (playback === mine) {
      await Promise.all([show(), sleep(STEP_MS)]);
      if (playback !== mine) return;
      if (shown === last) setPlayback(null);
      else scrubber.stepUp();
    }
  }

  /** @param {symbol | null} next */
  function setPlayback(next) {
    playback = next;
    playPause.ariaLabel = t(next ? "replay.pause" : "replay.play");
    fill(playPause, icon(next ? "pause" : "play"));
  }

  function stop() {
    board.destroy();
    playback = null;
  }

  signal.addEventListener("abort", stop);
  scrubber.addEventListener("input", () => jumpTo(scrubber.valueAsNumber));
  setPlayback(null);
  playPause.focus();
  marks(scene, steps, jumpTo).then((buttons) => slider.append(...buttons), complain);
  await show();
}
