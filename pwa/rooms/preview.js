// On the TV, the chosen game's lesson plays itself until the round starts.

/** @import { GameId } from "../types.js" */
/** @import { Scene } from "./page.js" */
import { loadGame } from "../games/catalogue.js";
import { demonstration } from "../lessons/bridge.js";
import { h } from "../lib/dom.js";
import { part } from "../ui/part.js";
import { complain } from "../ui/toast.js";

const MOST_TABLES = 2;

/** @param {Scene} scene */
export function preview({ client, signal }) {
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  /** A tournament needs the room for its standings, and a crowd for its tables. */
  function chosenGame() {
    const { round, room, onScreen } = client;
    const hasRoom = onScreen && round && !room.series?.games && round.tables.length <= MOST_TABLES;
    return hasRoom && round.status === "lobby" && round.game;
  }

  /** @param {GameId} id */
  function show(id) {
    const place = h("div", { class: "part" });
    const { signal } = showing;
    loadGame(id).then((game) => signal.aborted || place.append(demonstration(id, game, signal)), complain);
    return place;
  }

  return part(chosenGame, () => {
    showing.abort();
    showing = new AbortController();
    const id = chosenGame();
    return id && show(id);
  });
}
