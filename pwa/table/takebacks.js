// Taking a move back: by consent between people, and as a plain Undo alone against bots.

/** @import { Table } from "../types.js" */
/** @import { LocalSeat } from "./local-players.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Scene } from "./page.js" */
import { listOf, t } from "../lib/i18n.js";
import { button, iconButton } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { closeSheets } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { isUndoing } from "./undone.js";

/**
 * For the top bar, where one person plays against bots.
 *
 * @param {Scene} scene
 */
export function undoButton(scene) {
  const { client, local, signal } = scene;
  if (!client.table.options.takebacks || !isPractice(client.table) || local.seated.length === 0) return null;
  const element = iconButton("undo", t("takeback.undo"), () => takeBack(scene, local.seated[0]));
  element.classList.add("extra");
  const update = () => (element.disabled = !client.table.you_may_take_back);
  client.addEventListener("shown", update, { signal });
  update();
  return element;
}

/**
 * For the menu. It keeps its place while there is nothing to take back, so that it can be found.
 *
 * @param {Scene} scene
 */
export function takebackButton(scene) {
  const { client, local } = scene;
  const { table } = client;
  if (!table.options.takebacks || local.staying().length === 0) return null;
  const asker = whoMayAsk(scene);

  function label() {
    if (isPractice(table)) return t("takeback.undo");
    return asker && local.isShared
      ? t("takeback.for", { name: seatName(table.seats, asker.seat) })
      : t("takeback.ask");
  }
  return button(label(), () => asker && takeBack(scene, asker), { icon: "undo", disabled: !asker });
}

/**
 * @param {Scene} scene
 * @returns {LocalSeat | undefined}
 */
export function whoMayAsk({ client, local }) {
  const { table, events, viewer } = client;
  if (table.you_may_take_back) return local.seated.find(({ player }) => player.id === viewer?.id);
  // The server speaks only of the viewer, and a shared phone may have been passed on. It refuses with a reason.
  const last = events.findLast((event) => event.by || isUndoing(event));
  if (table.takeback || last?.by !== "player") return undefined;
  return local.staying().find(({ player, seat }) => seat === last.seat && player.id !== viewer?.id);
}

/**
 * @param {Scene} scene
 * @returns {Notice[]}
 */
export function takebackNotices({ client, local }) {
  const { takeback, seats } = client.table;
  if (!takeback) return [];
  const name = seatName(seats, takeback.seat);
  /** @param {LocalSeat} who */
  const drop = (who) => () => client.change("DELETE", "/takeback", { as: who.player });

  const asked = local.seated.find(({ seat }) => takeback.waiting_for.includes(seat));
  if (asked) {
    const agree = () => client.change("POST", "/takeback/accept", { as: asked.player });
    const you = seatName(seats, asked.seat);
    const actions = [
      button(t("takeback.agree"), agree, { kind: "gold small" }),
      button(t("takeback.refuse"), drop(asked), { kind: "small" }),
    ];
    return [{ text: t(local.isShared ? "takeback.askedOf" : "log.takebackAsked", { name, you }), actions }];
  }
  const asker = local.seated.find(({ seat }) => seat === takeback.seat);
  const names = listOf(takeback.waiting_for.map((seat) => seatName(seats, seat)));
  return [
    {
      text: t(asker ? "takeback.waiting" : "log.takebackAsked", { name, names }),
      actions: asker && button(t("takeback.withdraw"), drop(asker), { kind: "small" }),
    },
  ];
}

/**
 * @param {Table} table
 */
export function isPractice({ seats }) {
  return seats.filter(({ bot }) => !bot).length === 1;
}

/**
 * @param {Scene} scene
 * @param {LocalSeat} asker
 */
async function takeBack({ client }, { player }) {
  const isFirstUndo = isPractice(client.table) && !client.events.some(isUndoing);
  await client.change("POST", "/takeback", { as: player });
  closeSheets();
  if (isFirstUndo) toast(t("takeback.uncounted"));
}
