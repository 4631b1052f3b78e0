// The first page. The games are drawn without the API, so it also opens offline.

/** @import { GameId, Visit } from "../types.js" */
import { installCard } from "../device/install.js";
import { cover, GAME_IDS, GAMES } from "../games/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { openPractice } from "../practice/sheet.js";
import { gameNightCard } from "../rooms/home.js";
import { gamePictures } from "../ui/choices.js";
import { button, iconLink, linkButton } from "../ui/controls.js";
import { card } from "../ui/layout.js";
import { openSheet } from "../ui/sheet.js";
import { keepClear } from "../ui/toast.js";
import { codeForm } from "./codes.js";
import { openNewTable } from "./new-table.js";
import { openRecordButton, takeDroppedRecords } from "./open-record.js";

/** @param {Visit} visit */
export async function show({ root, signal }) {
  document.title = "Tableside";
  takeDroppedRecords(signal);
  const games = h("section", { class: "games", "aria-label": t("home.games") }, GAME_IDS.map(gameCard));
  const extras = h("div", { class: "home-extras" }, screenCard(), installCard());
  fill(
    root,
    hero(),
    h("main", { class: "page" }, gameNightCard(signal), games, extras),
    h("footer", { class: "page colophon" }, openRecordButton(signal), h("p", null, t("home.credits"))),
  );

  const { player, screen } = stored();
  if (!player && !screen) return;
  const { showMine } = await import("./mine.js");
  signal.throwIfAborted();
  await showMine(games, signal);
}

function hero() {
  const logo = h("img", { src: "/icons/icon.svg", alt: "", width: 96, height: 96 });
  const settings = iconLink("settings", t("settings.title"), "/settings");
  return h(
    "header",
    { class: "hero felt" },
    keepClear(h("div", { class: "brand" }, logo, h("h1", null, "Tableside"), settings)),
    h("p", { class: "slogan" }, t("home.slogan")),
    codeForm(t("home.code"), t("action.join")),
  );
}

/** @param {GameId} id */
function gameCard(id) {
  const { name, minPlayers, maxPlayers, age } = GAMES[id];
  return h(
    "article",
    { class: "game-card", "aria-label": name },
    cover(id),
    h(
      "div",
      { class: "game-words" },
      h("h2", null, name),
      h("p", { class: "facts" }, t("home.facts", { min: minPlayers, max: maxPlayers, age })),
      h("p", null, t(`${id}.tagline`)),
    ),
    h(
      "div",
      { class: "game-actions" },
      button(t("home.newTable"), () => openNewTable(id, { sit: true }), { kind: "primary" }),
      button(t("home.practice"), () => openPractice(id)),
      linkButton(t("action.howTo"), `/rules/${id}`, { kind: "quiet small" }),
    ),
  );
}

function screenCard() {
  const open = button(t("screen.open"), openScreenSheet, { icon: "screen" });
  return card(t("screen.title"), h("p", { class: "muted" }, t("screen.why")), open);
}

function openScreenSheet() {
  openSheet(
    t("screen.title"),
    h("h3", null, t("screen.make")),
    gamePictures((id) => openNewTable(id, { sit: false })),
    h("h3", null, t("screen.existing")),
    codeForm(t("home.code"), t("screen.show"), "tv"),
  );
}
