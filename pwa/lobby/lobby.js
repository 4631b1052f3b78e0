// Before the start: inviting people, filling the seats, and the host's last choices.

/** @import { Stage } from "../types.js" */
/** @import { Scene } from "../table/page.js" */
import { pushControl } from "../device/push.js";
import { cover, GAMES } from "../games/catalogue.js";
import { recoveryOffer } from "../identity/recovery.js";
import { demonstration } from "../lessons/bridge.js";
import { fill, h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tableNotes } from "../lib/storage.js";
import { takeSeat } from "../net/tables.js";
import { awaitsAnswers, Invitable } from "../rivals/invited.js";
import { openHowTo } from "../table/how-to.js";
import { talkButton } from "../talk/sheet.js";
import { button, linkButton } from "../ui/controls.js";
import { card, topBar } from "../ui/layout.js";
import { changeDetector } from "../ui/part.js";
import { seatName } from "../ui/seats.js";
import { announce } from "../ui/toast.js";
import { invite } from "./invite.js";
import { optionsInWords } from "./options.js";
import { closeButton, leaveLobby, seatList } from "./seating.js";
import { StartChoices } from "./start-choices.js";

/**
 * @param {Scene} scene
 * @returns {Stage}
 */
export function openLobby(scene) {
  const { root, client, local, game, signal } = scene;
  const { table } = client;
  const choices = new StartChoices(scene);
  const invitable = new Invitable(scene);
  const closing = h("div", { class: "buttons" });
  const seating = h("div", { class: "stack" });
  const players = h("section", { class: "card stack lobby-players" }, seating, choices.element);
  const start = h("div", { class: "lobby-start" });
  const howTo = button(t("action.howTo"), () => openHowTo(table.game, game), { kind: "small", icon: "help" });
  const invitation = card(t("invite.title"), invite(table, !local.onScreen));
  invitation.classList.add("lobby-invite");
  const about = h(
    "div",
    { class: "stack lobby-more" },
    !local.onScreen && recoveryOffer(table),
    aboutCard(scene, closing),
  );
  const show = local.onScreen && demonstration(table.game, game, signal);
  fill(
    root,
    topBar(GAMES[table.game].name, talkButton(scene), howTo),
    h("main", { class: "page lobby" }, invitation, show, players, about, start),
  );
  const isNew = changeDetector();

  return {
    async update({ seats, you, host_seat, host_away, plan }, events) {
      if (events.some((event) => event.type === "seat_taken")) {
        announce(t("lobby.joined", { name: seatName(seats, seats.length - 1) }));
      }
      const facts = [
        seats,
        you,
        host_seat,
        host_away,
        plan,
        local.host?.id,
        local.seated.length,
        client.invitations,
        invitable.update(),
      ];
      if (!isNew(facts)) return;
      redraw(seating, seatList(scene, invitable));
      closing.hidden = !local.host;
      redraw(closing, closeButton(scene));
      if (local.onScreen) {
        const isFull = seats.length === GAMES[table.game].maxPlayers;
        invitation.classList.toggle("is-full", isFull);
        fill(invitation.children[0], t(isFull ? "error.table_full" : "invite.title"));
      }
      choices.update();
      redraw(start, startControl(scene, choices));
      await sendMissingNonces(scene);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} closing
 */
function aboutCard(scene, closing) {
  const { table } = scene.client;
  const { onScreen } = scene.local;
  const screenLink = linkButton(t("screen.title"), `/tv/${table.id}`, {
    kind: "small",
    icon: "screen",
    newTab: true,
  });
  const leave = button(t("table.leave"), () => leaveLobby(scene), { kind: "small" });
  return h(
    "section",
    { class: "card stack lobby-about" },
    h("div", { class: "blurb" }, cover(table.game), h("p", null, t(`${table.game}.tagline`))),
    optionsInWords(table),
    !onScreen && table.options.pace === "async" && pushControl(),
    !onScreen && h("div", { class: "buttons" }, screenLink, leave),
    closing,
  );
}

/**
 * @param {Scene} scene
 * @param {StartChoices} choices
 */
function startControl(scene, choices) {
  const { client } = scene;
  const { host } = scene.local;
  const { game, seats, host_away: isHostAway } = client.table;
  const missing = GAMES[game].minPlayers - seats.length;
  const start = () => choices.sent.then(() => client.change("POST", "/start", { as: host }));

  function remark() {
    if (awaitsAnswers(scene)) return t("invited.starts");
    if (missing > 0) return t("lobby.needs", { count: missing });
    if (isHostAway) return t("lobby.hostAway");
    return host ? null : t("lobby.waitingForHost");
  }
  return [
    remark() && h("p", null, remark()),
    host && button(t("lobby.start"), start, { kind: "primary", icon: "play", disabled: missing > 0 }),
  ];
}

/**
 * A rematch seats people without a nonce of theirs.
 *
 * @param {Scene} scene
 */
async function sendMissingNonces({ client: { table }, local }) {
  for (const { player } of local.seated) {
    // The host may start first. The end screen then says that this phone had no part in the shuffle.
    if (!(player.id in tableNotes(table.id).nonces)) await takeSeat(player, table).catch(() => null);
  }
}
