// Reading and saving the results of past evenings, tournaments and leagues.

/** @import { RoomClient } from "./client.js" */
/** @import { Series } from "./types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dayOf } from "../lib/time.js";
import { ApiError, apiUrl, headersFor } from "../net/api.js";
import { button } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { openSheet } from "../ui/sheet.js";
import { seriesName } from "./names.js";
import { standingsList } from "./standings.js";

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
  const day = dayOf(series.started_at);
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
