// Planning a tournament or a league, and reading and saving those that are past.

/** @import { RoomClient } from "./client.js" */
/** @import { Series } from "./types.js" */
import { GAME_IDS, GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { duration } from "../lib/time.js";
import { ApiError, apiUrl, headersFor } from "../net/api.js";
import { button, field, form, select, submit } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { closeSheets, openSheet } from "../ui/sheet.js";
import { seriesName } from "./names.js";
import { standingsList } from "./standings.js";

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

/** @param {RoomClient} client */
export async function openPastSeries(client) {
  const list = h("div", { class: "stack past-series" });
  const more = button(t("room.older"), readPage);
  let query = "";

  async function readPage() {
    /** @type {{ series: Series[], next: string | null }} */
    const { series, next } = await client.ask("GET", `/series${query}`);
    list.append(
      ...series.filter(({ standings }) => standings.length > 0).map((each) => pastSeries(client, each)),
    );
    more.hidden = !next;
    query = `?cursor=${next}`;
  }

  await readPage();
  list.querySelector("details")?.setAttribute("open", "");
  openSheet(t("room.past"), list.hasChildNodes() || !more.hidden ? list : note(t("room.noGamesYet")), more);
}

/**
 * @param {RoomClient} client
 * @param {Series} series
 */
function pastSeries(client, series) {
  const day = new Date(series.started_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const save = button(t("room.saveCsv"), () => saveCsv(client, series), { kind: "small", icon: "download" });
  const summary = h("summary", null, h("strong", null, seriesName(series)), ` · ${day}`);
  return h("details", null, summary, h("div", { class: "stack" }, standingsList(client.room, series), save));
}

/**
 * A link could not carry the token that a closed room asks for.
 *
 * @param {RoomClient} client
 * @param {Series} series
 */
async function saveCsv({ path, viewer }, { id, started_at }) {
  const response = await fetch(apiUrl(`${path}/series/${id}/standings.csv`), {
    headers: headersFor("GET", { as: viewer }),
  });
  if (!response.ok) throw new ApiError(await response.json());
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: `tableside-${started_at.slice(0, 10)}.csv` }).click();
}

/**
 * @param {string} name
 * @param {string[]} values the first is chosen
 */
function choices(name, values) {
  const labels = values.map((value, index) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name, value, checked: index === 0 }),
      h("strong", null, t(`room.${name}.${value}`)),
      h("small", null, t(`room.${name}.${value}.note`)),
    ),
  );
  return h("fieldset", { class: "choices" }, h("legend", null, t(`room.${name}`)), labels);
}
