// Making a table for friends, with its options.

/** @import { GameId, Options, Pace, Player } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { nameField } from "../identity/who.js";
import { fill, h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { duration } from "../lib/time.js";
import { optionSwitches, switchedOptions } from "../lobby/options.js";
import { givenName, ownerNamed, screenHost } from "../net/players.js";
import { createTable } from "../net/tables.js";
import { radioCards } from "../ui/choices.js";
import { field, form, select, submit } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { lengthInWords } from "./length.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const NO_LIMIT = 0;

/** @type {Record<Pace, { choices: number[], usual: number }>} */
const TURN_SECONDS = {
  live: { choices: [NO_LIMIT, 15, 30, 60, 120], usual: NO_LIMIT },
  async: { choices: [HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, NO_LIMIT], usual: 3 * DAY },
};

/**
 * Those who are invited to a table as it is made. It starts when they have answered.
 *
 * @typedef {{ names: string[], send(host: Player, tableId: string): Promise<void> }} Challenge
 */

/**
 * @param {GameId} game
 * @param {{ sit: boolean, challenge?: Challenge }} seating a table screen makes the table without sitting at it
 */
export function openNewTable(game, { sit, challenge }) {
  const { name } = GAMES[game];
  const pace = challenge ? "async" : "live";
  const timeLimit = h("div", null, timeLimitField(pace));
  const length = h("p", { class: "muted", role: "status" });

  function showLength() {
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(content)));
    length.textContent = lengthInWords(
      game,
      optionsFrom(game, values),
      challenge && challenge.names.length + 1,
    );
  }

  /** @param {Record<string, string>} values */
  async function create(values) {
    const host = sit ? await ownerNamed(values.name) : await screenHost();
    const options = { ...optionsFrom(game, values), ...(challenge && { start_when_answered: true }) };
    const table = await createTable(host, game, options, { sit });
    await challenge?.send(host, table.id);
    go(`/${sit ? "table" : "tv"}/${table.id}`);
  }

  const content = form(
    create,
    { class: "stack", onchange: showLength },
    sit && !givenName() && nameField(t("player.yourName"), ""),
    sit && paceChoice(pace, (chosen) => fill(timeLimit, timeLimitField(chosen))),
    timeLimit,
    optionSwitches(game, { takebacks: true }, t("new.hintsNote")),
    length,
    submit(t(challenge ? "challenge.send" : "new.create")),
  );
  showLength();
  openSheet(
    t(challenge ? "challenge.toGame" : "new.title", { game: name, names: listOf(challenge?.names ?? []) }),
    content,
  );
}

/**
 * @param {GameId} game
 * @param {Record<string, string>} values
 * @returns {Partial<Options>}
 */
function optionsFrom(game, values) {
  return {
    pace: values.pace === "async" ? "async" : "live",
    turn_seconds: Number(values.seconds) || null,
    ...switchedOptions(game, values),
  };
}

/**
 * @param {Pace} usual
 * @param {(pace: Pace) => void} onChoice
 */
function paceChoice(usual, onChoice) {
  /** @type {[string, string, string][]} */
  const paces = Object.keys(TURN_SECONDS).map((pace) => [pace, t(`pace.${pace}`), t(`pace.${pace}Note`)]);
  const cards = radioCards(t("new.pace"), "pace", paces, usual);
  cards.addEventListener("change", () =>
    onChoice(cards.querySelector("[value=live]:checked") ? "live" : "async"),
  );
  return cards;
}

/** @param {Pace} pace */
function timeLimitField(pace) {
  const { choices, usual } = TURN_SECONDS[pace];
  /** @type {[number, string][]} */
  const options = choices.map((seconds) => [seconds, seconds ? duration(seconds) : t("new.noLimit")]);
  return field(t("new.timeLimit"), select(options, usual, { name: "seconds" }));
}
