// The table in play: the game's board, with the shell's bar, status line and notices around it.

/** @import { Board, Mode, Stage, Table, TableEvent } from "../types.js" */
/** @import { Scene } from "./page.js" */
/** @import { Sitting } from "./sitting.js" */
import { cue } from "../device/cues.js";
import { GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { iconButton } from "../ui/controls.js";
import { topBar } from "../ui/layout.js";
import { announce, toast } from "../ui/toast.js";
import { catchUp } from "./catch-up.js";
import { boardContext } from "./context.js";
import { openHowTo } from "./how-to.js";
import { logLines, openLog } from "./log.js";
import { openMenu } from "./menu.js";
import { askForHint, moveSender } from "./moves.js";
import { notices } from "./notices.js";
import { nextHolder, phoneCover } from "./pass-phone.js";
import { statusLine } from "./status-line.js";

const LONGEST_LINGER_MS = 3000;
const LOOK_BEFORE_COVER_MS = 700;
const ANNOUNCED_TO_ALL = ["stand_in_started", "seat_returned", "seat_handed_over"];

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openPlay(scene) {
  const { root, sitting, game, signal } = scene;
  const { name, race } = GAMES[sitting.table.game];
  const status = statusLine(scene);
  const news = catchUp(scene);
  const noticeBoard = notices(scene);
  const area = h("div", { class: "board-area" });
  const hint = iconButton("hint", t("table.hint"), showHint);
  const play = moveSender(scene);

  /** @type {Board | null} */
  let board = null;
  let mountedAs = "";
  let wasMyTurn = false;
  /** @type {HTMLElement | null} */
  let hintReason = null;

  const bar = topBar(
    name,
    sitting.onScreen && h("p", { class: "bar-code", translate: "no" }, sitting.table.code),
    status.element,
    hint,
    iconButton("log", t("log.title"), () => openLog(scene)),
    iconButton("help", t("action.howTo"), () => openHowTo(sitting.table.game, game)),
    iconButton("menu", t("menu.title"), () => openMenu(scene)),
  );
  root.classList.add("at-table");
  fill(root, bar, h("main", null, noticeBoard.element, area, news.element));
  signal.addEventListener("abort", unmount);

  function unmount() {
    board?.destroy();
    board = null;
    mountedAs = "";
  }

  /**
   * @param {Table} table
   * @param {TableEvent[]} events
   */
  async function drawBoard(table, events) {
    const mode = modeOf(sitting);
    const isNew = mountedAs !== `${mode} ${table.you}`;
    if (isNew) {
      unmount();
      const place = h("div", { class: "board" });
      const ctx = boardContext(mode, () => sitting.table.seats, play);
      fill(area, place);
      board = game.mount(place, ctx);
      mountedAs = `${mode} ${table.you}`;
    }
    board?.showHint(null);
    hintReason?.remove();
    const lingering = setTimeout(() => {
      status.narrate();
      signalTurn(false);
    });
    await Promise.race([board?.update(table, isNew ? [] : events), sleep(LONGEST_LINGER_MS)]);
    clearTimeout(lingering);
  }

  async function showHint() {
    const advice = await askForHint(scene);
    if (!advice) return;
    board?.showHint(advice.move);
    hintReason = toast(advice.reason);
  }

  /** @param {boolean} isMyTurn */
  function signalTurn(isMyTurn) {
    const { table } = sitting;
    if (isMyTurn && !wasMyTurn && !race) cue("turn");
    wasMyTurn = isMyTurn;
    document.title = `${isMyTurn ? t("table.yourTurn") : name} · Tableside`;
    hint.hidden = race || !table.options.hints || table.you === null;
    hint.disabled = !isMyTurn;
  }

  return {
    async update(table, events) {
      speak(scene, events);
      noticeBoard.update();
      news.update(table, events);

      const next = nextHolder(sitting);
      if (!next || table.you !== null) await drawBoard(table, events);
      if (signal.aborted) return;
      status.update(table);
      signalTurn(table.legal_moves.length > 0);
      if (!next) return;
      if (table.you !== null) {
        await sleep(LOOK_BEFORE_COVER_MS);
        sitting.passTo(null);
      }
      unmount();
      if (area.firstElementChild?.getAttribute("data-seat") !== String(next.seat)) {
        fill(area, phoneCover(sitting, next));
        area.querySelector("button")?.focus();
      }
    },
  };
}

/**
 * @param {Sitting} sitting
 * @returns {Mode}
 */
function modeOf({ onScreen, table }) {
  if (onScreen) return "screen";
  return stored().settings.controller && table.you !== null ? "controller" : "player";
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
