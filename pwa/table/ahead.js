// Ways to keep a table by turns moving while I am away: a queued move, and having my only move played for me.

/** @import { Move, Table } from "../types.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Scene } from "./page.js" */
import { GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { noteTable, tableNotes } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { boardContext } from "./context.js";
import { followInSheet } from "./live-sheet.js";
import { awaited } from "./waiting.js";

/**
 * @param {Scene} scene
 * @param {() => void} onChange
 * @returns {() => Notice[]}
 */
export function queuedMove(scene, onChange) {
  const { client, signal } = scene;
  /** @type {{ seat: number, version: number, move: Move | null } | null} As the server last told it. */
  let known = null;

  /**
   * @param {string} method
   * @param {Move} [move]
   */
  async function ask(method, move) {
    const { id, you, version } = client.table;
    const answer = await client.ask(method, "/queued-move", { body: move && { move } });
    known = you === null ? null : { seat: you, version, move: answer?.move ?? null };
    noteTable(id, { queued: Boolean(answer?.move) });
    onChange();
  }

  /** The server drops or plays a queued move by itself, so it is asked again while there is one. */
  function check() {
    const { you, version } = client.table;
    const isKnown = known?.seat === you && (known.move === null || known.version === version);
    if (!isKnown && choices(scene).length > 0) ask("GET").catch(complain);
  }
  client.addEventListener("shown", check, { signal });
  check();

  return () => {
    const offered = choices(scene);
    if (offered.length === 0 || known?.seat !== client.table.you) return [];
    const queued = offered.find(({ move }) => isSameMove(move, known?.move));
    if (queued) {
      const actions = button(t("action.cancel"), () => ask("DELETE"), { kind: "small" });
      return [{ text: t("queue.queued", { move: queued.name }), actions }];
    }
    const choose = () => openChoices(scene, (move) => ask("POST", move));
    const actions = button(t("queue.action"), choose, { kind: "small" });
    return awaited(scene).length > 0 ? [{ text: t("queue.offer"), actions, canWait: true }] : [];
  };
}

/**
 * Offered at the moment when it would have saved a visit.
 *
 * @param {Scene} scene
 * @returns {Notice[]}
 */
export function autoPlayNotices({ client }) {
  const { id, game, options, you, seats, legal_moves } = client.table;
  if (options.pace !== "async" || GAMES[game].race || you === null || legal_moves.length !== 1) return [];
  const declined = tableNotes(id).noAutoPlay ?? [];
  if (seats[you].auto_play || declined.includes(you)) return [];
  const accept = () => client.change("PATCH", `/seats/${you}`, { body: { auto_play: true } });
  const decline = () => {
    noteTable(id, { noAutoPlay: [...declined, you] });
    client.refresh();
  };
  const actions = [
    button(t("menu.autoPlay"), accept, { kind: "gold small" }),
    button(t("onlyMove.decline"), decline, { kind: "small" }),
  ];
  return [{ text: t("onlyMove.offer"), actions, canWait: true }];
}

/**
 * Nothing on a shared phone, whose board must never show what one of its players has queued.
 *
 * @param {Scene} scene
 */
function choices(scene) {
  return scene.local.staying().length > 1 ? [] : movesAhead(scene, scene.client.table);
}

/**
 * @param {Scene} scene
 * @param {Table} table as the player who would queue sees it
 */
export function movesAhead({ game }, table) {
  const { options, status, you, to_act, seats } = table;
  const isWaiting = status === "playing" && you !== null && !to_act.includes(you) && !seats[you].stand_in;
  if (options.pace !== "async" || !isWaiting) return [];
  return (
    game.movesAhead?.(
      table,
      boardContext("player", () => seats),
    ) ?? []
  );
}

/**
 * @param {Table} table
 * @param {ReturnType<typeof movesAhead>} offered
 * @param {(move: Move) => Promise<void>} queue
 */
export function choiceButtons({ game }, offered, queue) {
  const buttons = offered.map(({ move, name, picture }) => {
    const element = button("", () => queue(move), { spoken: name });
    element.dataset.key = name;
    element.append(picture);
    return element;
  });
  return h("div", { class: ["ahead", game] }, buttons);
}

/**
 * @param {Scene} scene
 * @param {(move: Move) => Promise<void>} queue
 */
function openChoices(scene, queue) {
  const offered = choices(scene);
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(
    t("queue.action"),
    h("p", null, t("queue.how")),
    choiceButtons(scene.client.table, offered, (move) => queue(move).then(() => sheet.close())),
  );
  // Once it is my turn, a tap here would play at once, and without a look at the table.
  followInSheet(sheet, scene.client, () => choices(scene).length === offered.length || sheet.close());
}

/**
 * @param {Move} move
 * @param {Move | null} [other]
 */
export function isSameMove(move, other) {
  return Object.entries(move).every(([field, value]) => other?.[field] === value);
}
