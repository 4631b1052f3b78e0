// The page at /rivals: my own figures, everybody whom I can challenge, and those whom I have blocked.

/** @import { Player, Visit } from "../types.js" */
/** @import { Opponent, Profile, Rival } from "./types.js" */
import { fill, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { button } from "../ui/controls.js";
import { card, deadEnd, topBar } from "../ui/layout.js";
import { unblockButton } from "./blocking.js";
import { opponentRow } from "./challenge.js";
import { figureTables, myFigures } from "./figures.js";
import { opponents, personPlate } from "./people.js";

/** @param {Visit} visit */
export async function show({ root, signal }) {
  const { player } = stored();
  if (!player) return fill(root, deadEnd(t("figures.none")));
  const get = (/** @type {string} */ path) => api("GET", path, { as: player, signal });
  const [figures, people, blocked, first] = await Promise.all([
    myFigures(player, signal),
    opponents(player, signal),
    get("/me/blocks"),
    get("/me/rivals"),
  ]);
  const cards = [
    card(t("figures.title"), figureTables(figures)),
    people.length + first.rivals.length > 0 && card(t("rivals.title"), everybody(first, people, get)),
    blocked.players.length > 0 && blockedCard(player, blocked.players),
  ];
  fill(root, topBar(t("rivals.andFigures")), h("main", { class: "page narrow" }, cards));
}

/**
 * @param {{ rivals: Rival[], next: string | null }} first
 * @param {Opponent[]} people
 * @param {(path: string) => Promise<any>} get
 */
function everybody(first, people, get) {
  const element = h("div", { class: "stack" });
  let { rivals, next } = first;

  async function showMore() {
    const page = await get(`/me/rivals?cursor=${next}`);
    rivals = [...rivals, ...page.rivals];
    next = page.next;
    draw();
  }

  function draw() {
    // Until the last page, a fellow member may yet turn out to be a rival.
    const fellows = next ? [] : people.filter(({ id }) => !rivals.some((rival) => rival.id === id));
    const rows = [...rivals, ...fellows].map((opponent) => opponentRow(opponent, people));
    redraw(
      element,
      h("ul", { class: "rival-list" }, rows),
      next && button(t("mine.more"), showMore, { kind: "quiet small" }),
    );
  }
  draw();
  return element;
}

/**
 * @param {Player} player
 * @param {Profile[]} blocked
 */
function blockedCard(player, blocked) {
  const rows = blocked.map((person) =>
    h("li", { "data-meaning": person.id }, personPlate(person), unblockButton(player, person)),
  );
  return card(t("block.list"), h("ul", { class: "rival-list" }, rows));
}
