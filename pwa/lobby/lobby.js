// Before the start: inviting people, filling the seats, and the host's last choices.

/** @import { BotLevel, Seat, Stage, Table } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
/** @import { Sitting } from "../table/sitting.js" */
import { pushControl } from "../device/push.js";
import { cover, GAMES } from "../games/catalogue.js";
import { fill, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { tableNotes } from "../lib/storage.js";
import { extraTime } from "../lib/time.js";
import { guestNamed } from "../net/players.js";
import { takeSeat } from "../net/tables.js";
import { openHowTo } from "../table/how-to.js";
import { button, form, iconButton, linkButton, nameField, submit } from "../ui/controls.js";
import { card, topBar } from "../ui/layout.js";
import { nameplate, seatName } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { invite } from "./invite.js";
import { optionsInWords } from "./options.js";
import { StartChoices } from "./start-choices.js";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openLobby({ root, sitting, game }) {
  const { table, onScreen } = sitting;
  const { name, maxPlayers } = GAMES[table.game];
  const choices = new StartChoices(sitting);
  const seating = h("div", { class: "stack" });
  const players = h("section", { class: "card stack lobby-players" }, seating, choices.element);
  const start = h("div", { class: "lobby-start" });
  const howTo = button(t("action.howTo"), () => openHowTo(table.game, game), { kind: "small", icon: "help" });
  const invitation = card(t("invite.title"), invite(table, !onScreen));
  invitation.classList.add("lobby-invite");
  fill(
    root,
    topBar(name, howTo),
    h("main", { class: "page lobby" }, invitation, players, aboutCard(sitting), start),
  );

  return {
    async update(table, events) {
      const { seats } = table;
      // A redraw in the middle of a tap would swallow it.
      if (seating.hasChildNodes() && events.every((event) => event.type === "nonce_added")) return;
      if (events.some((event) => event.type === "seat_taken")) {
        announce(t("lobby.joined", { name: seatName(seats, seats.length - 1) }));
      }
      const rows = seats.map((seat) => seatRow(sitting, seat));
      redraw(
        seating,
        h("h2", null, t("lobby.players"), " ", h("small", null, `${seats.length}/${maxPlayers}`)),
        h("ul", { class: "seat-list" }, rows, seats.length < maxPlayers && freeSeatRow(sitting)),
      );
      choices.update();
      redraw(start, startControl(sitting, choices));
      await sendMissingNonces(sitting);
    },
  };
}

/** @param {Sitting} sitting */
function aboutCard(sitting) {
  const { table, onScreen } = sitting;
  const screenLink = linkButton(t("screen.title"), `/tv/${table.id}`, { kind: "small", icon: "screen" });
  screenLink.target = "_blank";
  const leave = button(t("table.leave"), () => leaveLobby(sitting), { kind: "small" });
  return h(
    "section",
    { class: "card stack lobby-about" },
    h("div", { class: "blurb" }, cover(table.game), h("p", null, t(`${table.game}.tagline`))),
    optionsInWords(table),
    !onScreen && table.options.pace === "async" && pushControl(),
    !onScreen && h("div", { class: "buttons" }, screenLink, leave),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Seat} seat
 */
function seatRow(sitting, seat) {
  const { table, company, host } = sitting;
  const local = company.find((each) => each.seat === seat.seat);
  const isMine = seat.seat === table.you;
  const handicap = table.plan?.handicaps_ms?.[seat.seat];
  const remarks = [
    isMine ? t("lobby.you") : local !== undefined && t("lobby.onThisPhone"),
    seat.seat === table.host_seat && t("lobby.host"),
    seat.seat === table.plan?.first_seat && t("lobby.goesFirst"),
    handicap ? extraTime(handicap) : null,
  ];
  const remover = isMine ? null : (local?.player ?? host);
  // Seats are renumbered, so a repeated request or tap would remove the next player too.
  function remove() {
    return sitting.change("DELETE", `/seats/${seat.seat}`, { as: remover, once: true });
  }
  const label = t("lobby.remove", { name: seatName(table.seats, seat.seat) });
  return h("li", null, nameplate(table.seats, seat, remarks), remover && iconButton("close", label, remove));
}

/** @param {Sitting} sitting */
function freeSeatRow(sitting) {
  const { table, host, onScreen } = sitting;
  const bots = BOT_LEVELS.map((bot) => {
    const add = () => sitting.change("POST", "/seats", { as: host, body: { bot } });
    const level = t(`bot.${bot}`);
    return button(level, add, { kind: "small", spoken: `${t("lobby.addBot")}: ${level}` });
  });
  const canShare = !onScreen && !GAMES[table.game].race;
  return h(
    "li",
    { class: "free-seat" },
    h("p", { class: "muted" }, t(host ? "lobby.addBot" : "lobby.freeSeat")),
    host && h("div", { class: "buttons" }, bots),
    canShare && button(t("lobby.addGuest"), () => askForGuest(table), { kind: "small", icon: "plus" }),
  );
}

/** @param {Table} table */
function askForGuest(table) {
  /** @param {Record<string, string>} values */
  async function add({ name }) {
    await takeSeat(await guestNamed(name), table.id);
    sheet.close();
  }
  const content = form(
    add,
    { class: "stack" },
    nameField(t("lobby.guestName"), ""),
    submit(t("lobby.seatGuest")),
  );
  const sheet = openSheet(t("lobby.addGuest"), h("p", { class: "muted" }, t("lobby.guestHow")), content);
}

/**
 * @param {Sitting} sitting
 * @param {StartChoices} choices
 */
function startControl(sitting, choices) {
  const { table, host } = sitting;
  const missing = GAMES[table.game].minPlayers - table.seats.length;
  const waiting = missing > 0 ? t("lobby.needs", { count: missing }) : t("lobby.waitingForHost");
  const start = () => choices.sent.then(() => sitting.change("POST", "/start", { as: host }));
  return [
    (missing > 0 || !host) && h("p", null, waiting),
    host && button(t("lobby.start"), start, { kind: "primary", icon: "play", disabled: missing > 0 }),
  ];
}

/** @param {Sitting} sitting */
async function leaveLobby(sitting) {
  const lastFirst = [...sitting.company].sort((a, b) => b.seat - a.seat);
  for (const { player, seat } of lastFirst) {
    await sitting.ask("DELETE", `/seats/${seat}`, { as: player, once: true });
  }
  go("/");
}

/**
 * A rematch seats people without a nonce of theirs.
 *
 * @param {Sitting} sitting
 */
async function sendMissingNonces({ table, company }) {
  for (const { player } of company) {
    // The host may start first. The end screen then says that this phone had no part in the shuffle.
    if (!(player.id in tableNotes(table.id).nonces)) await takeSeat(player, table.id).catch(() => null);
  }
}
