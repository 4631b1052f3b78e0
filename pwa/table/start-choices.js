// Who starts, and the handicaps in a race. They stay on the host's device until the start.

/** @import { Sitting } from "./sitting.js" */
import { GAMES } from "../games/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inSeconds } from "../lib/time.js";
import { field, select } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";

const DRAWN = -1;
const HANDICAPS_MS = [0, 250, 500, 1000, 1500, 2000];

export class StartChoices {
  #sitting;
  #firstSeat = DRAWN;
  /** @type {Map<number, number>} */
  #handicaps = new Map();

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** For when seats have been renumbered. */
  reset() {
    this.#firstSeat = DRAWN;
    this.#handicaps.clear();
  }

  fields() {
    const { game, seats } = this.#sitting.table;
    if (seats.length < GAMES[game].minPlayers) return null;
    /** @type {[number, string][]} */
    const names = seats.map(({ seat }) => [seat, seatName(seats, seat)]);
    const first = select(
      [[DRAWN, t("lobby.drawn")], ...names],
      this.#firstSeat,
      { "data-key": "first" },
      (seat) => {
        this.#firstSeat = Number(seat);
      },
    );
    return [field(t("lobby.whoStarts"), first), GAMES[game].race && this.#handicapFields(names)];
  }

  body() {
    const { game, seats } = this.#sitting.table;
    return {
      first_seat: this.#firstSeat === DRAWN ? undefined : this.#firstSeat,
      handicaps_ms: GAMES[game].race ? seats.map(({ seat }) => this.#handicaps.get(seat) ?? 0) : undefined,
    };
  }

  /** @param {[number, string][]} names */
  #handicapFields(names) {
    /** @type {[number, string][]} */
    const options = HANDICAPS_MS.map((ms) => [ms, ms ? `+${inSeconds(ms)}` : t("lobby.noHandicap")]);
    const fields = names.map(([seat, name]) => {
      const choose = (/** @type {string} */ ms) => this.#handicaps.set(seat, Number(ms));
      return field(
        name,
        select(options, this.#handicaps.get(seat) ?? 0, { "data-key": `handicap-${seat}` }, choose),
      );
    });
    return h(
      "fieldset",
      { class: "handicaps" },
      h("legend", null, t("lobby.handicaps")),
      h("p", { class: "muted" }, t("lobby.handicapsHow")),
      fields,
    );
  }
}
