// Planning a tournament or a league.

/** @import { RoomClient } from "./client.js" */
import { GAME_IDS, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { duration } from "../lib/time.js";
import { radioCards } from "../ui/choices.js";
import { button, field, form, select, submit } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { closeSheets, openSheet } from "../ui/sheet.js";

const MOST_ROUNDS = 50;
const DAY = 86_400;
const TURN_SECONDS = [DAY / 2, DAY, 3 * DAY, 7 * DAY];

/** @param {RoomClient} client */
export function openNewSeries(client) {
  const rounds = h("div", { class: "series-rounds" });
  /** @type {[number, string][]} */
  const limits = TURN_SECONDS.map((seconds) => [seconds, duration(seconds)]);
  const timeLimit = h(
    "div",
    { hidden: true },
    field(t("new.timeLimit"), select(limits, 3 * DAY, { name: "seconds" })),
  );

  function addRound() {
    const count = rounds.childElementCount;
    if (count === MOST_ROUNDS) return;
    const game = select(
      GAME_IDS.map((id) => [id, GAMES[id].name]),
      GAME_IDS[count % GAME_IDS.length],
      {},
    );
    rounds.append(field(t("room.round", { number: count + 1 }), game));
  }

  /** @param {Record<string, string>} values */
  async function begin({ name, pace, pairing, seconds }) {
    const games = [...rounds.querySelectorAll("select")].map(({ value }) => value);
    const options = { pace, turn_seconds: pace === "live" ? null : Number(seconds) };
    await client.ask("POST", "/series", { name: name || null, games, pairing, options });
    closeSheets();
    scrollTo(0, 0);
  }

  GAME_IDS.forEach(addRound);
  const dropRound = () => rounds.childElementCount > 1 && rounds.lastElementChild?.remove();
  const kinds = choices("pace", ["live", "async"]);
  kinds.addEventListener("change", () => (timeLimit.hidden = !kinds.querySelector("[value=async]:checked")));
  const content = form(
    begin,
    { class: "stack" },
    kinds,
    timeLimit,
    rounds,
    h(
      "div",
      { class: "buttons" },
      button(t("room.addRound"), addRound, { kind: "small", icon: "plus" }),
      button(t("room.dropRound"), dropRound, { kind: "small" }),
    ),
    choices("pairing", ["mix", "swiss"]),
    field(t("room.seriesName"), h("input", { name: "name", maxlength: 40, dir: "auto" })),
    client.room.series?.status === "open" && note(t("room.endsSeries")),
    submit(t("room.begin")),
  );
  openSheet(t("room.newSeries"), content);
}

/**
 * @param {string} name
 * @param {string[]} values the first is chosen
 */
function choices(name, values) {
  /** @type {[string, string, string][]} */
  const options = values.map((value) => [value, t(`room.${name}.${value}`), t(`room.${name}.${value}.note`)]);
  return radioCards(t(`room.${name}`), name, options);
}
