// Choosing the next game, or voting on it.

/** @import { GameId } from "../types.js" */
/** @import { RoomClient } from "./client.js" */
import { cover, GAME_IDS, GAMES } from "../games/catalogue.js";
import { expectedLength } from "../home/length.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { card } from "../ui/layout.js";
import { openSheet } from "../ui/sheet.js";
import { namesIn } from "./names.js";

/** @param {RoomClient} client */
export function pickerCard(client) {
  const { room, round, host, mine } = client;
  if (round && (round.status !== "finished" || room.series?.games)) return null;
  const { name } = namesIn(room);
  const hosts = room.members.filter((member) => member.host).map(({ id }) => name(id));
  const isVoting = room.voting && mine.length > 0;

  /** @param {GameId} vote */
  async function cast(vote) {
    // On a shared phone each tap is the next player's.
    const voter = mine.find(({ id }) => !client.member(id)?.vote) ?? mine[0];
    await client.ask("PATCH", `/members/${voter.id}`, { vote }, voter);
  }

  function remark() {
    if (playingCount(client) < 2) return t("room.needsMore");
    if (room.voting) return t(isVoting ? "room.voteNow" : "room.voteOnPhones");
    if (host && !client.onScreen) return t(room.host_away ? "room.hostsAway" : "room.youChoose");
    return hosts.length > 0 && t("room.hostChooses", { names: listOf(hosts), count: hosts.length });
  }

  const action = isVoting
    ? cast
    : host && !room.voting
      ? (/** @type {GameId} */ game) => deal(client, game)
      : null;
  const title =
    room.series?.status === "finished" ? "room.anotherEvening" : round ? "room.nextGame" : "room.firstGame";
  return card(
    t(title),
    h("p", { class: "muted" }, remark()),
    gameChoices(client, action),
    host && voteControls(client),
  );
}

/** @param {RoomClient} client */
export function openChangeGame(client) {
  /** @param {GameId} game */
  async function change(game) {
    await deal(client, game);
    sheet.close();
  }
  const sheet = openSheet(t("room.changeGame"), gameChoices(client, change));
}

/**
 * @param {RoomClient} client
 * @param {GameId} game
 * @param {object} [options]
 */
export function deal(client, game, options = friendlyOptions(client, game)) {
  return client.ask("POST", "/rounds", { game, options });
}

/**
 * An evening is among friends. A tournament or a league has options of its own.
 *
 * @param {RoomClient} client
 * @param {GameId} game
 */
function friendlyOptions({ room: { series } }, game) {
  const isPlanned = series?.status === "open" && (series.games || series.pace !== "live");
  return isPlanned || GAMES[game].race ? undefined : { takebacks: true };
}

/** @param {RoomClient} client */
function playingCount({ room }) {
  return room.members.filter(({ playing }) => playing).length;
}

/**
 * @param {RoomClient} client
 * @param {((game: GameId) => unknown) | null} action
 */
function gameChoices(client, action) {
  const { picture } = namesIn(client.room);
  const players = playingCount(client);
  const choices = GAME_IDS.map((game) => {
    const { name, minPlayers, maxPlayers } = GAMES[game];
    const tables = Math.ceil(players / maxPlayers);
    const facts = [
      t("room.takes", { time: expectedLength(game, {}, Math.ceil(players / tables) || minPlayers) }),
      tables > 1 && t("room.tableCount", { count: tables }),
    ];
    const voters = client.room.members.filter(({ vote }) => vote === game);
    const votes = h(
      "span",
      { class: "votes", role: "img", "aria-label": t("room.votes", { count: voters.length }) },
      voters.map(({ id }) => picture(id)),
    );
    const words = h(
      "span",
      null,
      h("strong", null, name),
      h("small", null, facts.filter(Boolean).join(" · ")),
    );
    const choice = action ? button(name, () => action(game), { disabled: players < minPlayers }) : h("div");
    choice.classList.add("next-game");
    choice.replaceChildren(cover(game), words, ...(voters.length > 0 ? [votes] : []));
    return choice;
  });
  return h("div", { class: "next-games" }, choices);
}

/** @param {RoomClient} client */
function voteControls(client) {
  const { voting, members } = client.room;
  const setVoting = () => client.ask("PATCH", "", { voting: !voting });
  if (!voting) return playingCount(client) > 1 && button(t("room.callVote"), setVoting, { kind: "small" });
  const counts = GAME_IDS.map((game) => members.filter(({ vote }) => vote === game).length);
  const leaders = GAME_IDS.filter((_, index) => counts[index] > 0 && counts[index] === Math.max(...counts));
  const play = leaders.map((game) =>
    button(t("room.playGame", { game: GAMES[game].name }), () => deal(client, game), { kind: "primary" }),
  );
  return h("div", { class: "buttons" }, play, button(t("room.endVote"), setVoting, { kind: "small" }));
}
