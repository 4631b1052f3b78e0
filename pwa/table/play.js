// The table in play: the game's board, with the shell's bar, status line and notices around it.

import { GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sleep } from "../lib/time.js";
/** @import { Stage, Table, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { cue } from "../src/games/cues";
import { quickReactions } from "../talk/reactions.js";
import { talkButton } from "../talk/sheet.js";
import { iconButton } from "../ui/controls.js";
import { topBar } from "../ui/layout.js";
import { announce, keepClear, toast } from "../ui/toast.js";
import { boardArea } from "./board-area.js";
import { catchUp } from "./catch-up.js";
import { openHowTo } from "./how-to.js";
import { logLines, openLog } from "./log.js";
import { openMenu } from "./menu.js";
import { askForHint, moveSender } from "./moves.js";
import { notices } from "./notices.js";
import { statusLine } from "./status-line.js";
import { undoButton } from "./takebacks.js";

const LOOK_BEFORE_COVER_MS = 700;
const ANNOUNCED_TO_ALL = [
  "stand_in_started",
  "seat_returned",
  "seat_handed_over",
  "seat_resigned",
  "takeback_refused",
  "moves_taken_back",
];

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openPlay(scene) {
  const { root, client, local, game, signal } = scene;
  const { name, race } = GAMES[client.table.game];
  const moves = moveSender(scene);
  const status = statusLine(scene);
  const area = boardArea(scene, moves.play);
  const missed = catchUp(scene);
  const noticeBoard = notices(scene);
  const hint = iconButton("hint", t("table.hint"), showHint);
  const log = iconButton("log", t("log.title"), () => openLog(scene));
  const help = iconButton("help", t("action.howTo"), () => openHowTo(client.table.game, game));
  let wasMyTurn = false;

  const bar = topBar(
    name,
    local.onScreen && h("p", { class: "bar-code", translate: "no" }, client.table.code),
    status.element,
    quickReactions(scene),
    undoButton(scene),
    talkButton(scene),
    hint,
    log,
    help,
    iconButton("menu", t("menu.title"), () => openMenu(scene)),
  );
  log.classList.add("log-button");
  help.classList.add("help-button");
  hint.classList.add("always");
  bar.lastElementChild?.classList.add("always");
  root.classList.add("at-table");
  fill(
    root,
    bar,
    h("main", null, keepClear(h("div", null, noticeBoard.element, missed.element)), area.element),
  );

  async function showHint() {
    const advice = await askForHint(scene);
    if (advice) area.showHint(advice);
  }

  /** @param {boolean} isMyTurn */
  function signalTurn(isMyTurn) {
    if (signal.aborted) return;
    const { options, you } = client.table;
    if (isMyTurn && !wasMyTurn && !race) cue("turn");
    wasMyTurn = isMyTurn;
    document.title = `${isMyTurn ? t("table.yourTurn") : name} · Tableside`;
    hint.hidden = race || !options.hints || you === null;
    hint.disabled = !isMyTurn;
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   */
  async function draw(table, events) {
    const lingering = setTimeout(() => {
      status.narrate();
      signalTurn(false);
    });
    await area.draw(table, events);
    clearTimeout(lingering);
  }

  /**
   * @param {Table} past
   * @param {TableEvent[]} events
   */
  function drawMissed(past, events) {
    status.narrate(logLines(scene, events).at(-1) ?? t("log.since"));
    signalTurn(false);
    return area.draw(past, events);
  }

  return {
    async update(newest, news) {
      speak(scene, news);
      noticeBoard.update();
      const events = await missed.playBack(news, drawMissed);
      const table = moves.isOnItsWay() ? { ...newest, legal_moves: [] } : newest;

      const next = table.you === null ? local.nextHolder() : undefined;
      if (next) area.cover(next);
      else await draw(table, events);
      if (moves.isOnItsWay()) status.narrate(t("move.onItsWay"));
      else status.update(table);
      signalTurn(table.legal_moves.length > 0 && !moves.isOnItsWay());

      if (!local.mustCover()) return;
      await sleep(LOOK_BEFORE_COVER_MS);
      local.passTo(null);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {TableEvent[]} events
 */
function speak(scene, events) {
  for (const event of events) {
    const say = ANNOUNCED_TO_ALL.includes(event.type) ? toast : announce;
    for (const line of logLines(scene, [event])) say(line);
  }
}
