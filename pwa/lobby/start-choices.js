// The host's choice of who starts, and of the handicaps in a race.

/** @import { TableClient } from "../table/client.js" */
/** @import { Player } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { extraTime } from "../lib/time.js";
import { field, select } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { complain } from "../ui/toast.js";

const DRAWN = -1;
const HANDICAPS_MS = [0, 250, 500, 1000, 1500, 2000];

export class StartChoices {
  #client;
  #local;
  /** Settles when the server has every choice made so far. */
  sent = Promise.resolve();
  element = h("div", { class: "stack start-choices" });

  /** @param {{ client: TableClient, local: { host: Player | null } }} scene */
  constructor({ client, local }) {
    this.#client = client;
    this.#local = local;
  }

  update() {
    const fresh = h("div", null, this.#fields());
    this.element.hidden = !fresh.hasChildNodes();
    // A needless redraw would shut a list that the host is choosing from.
    if (shownIn(fresh) !== shownIn(this.element)) redraw(this.element, [...fresh.children]);
  }

  #fields() {
    const { game, seats, plan } = this.#client.table;
    if (!this.#local.host || !plan || seats.length < GAMES[game].minPlayers) return null;
    /** @type {[number, string][]} */
    const names = seats.map(({ seat }) => [seat, seatName(seats, seat)]);
    const first = select(
      [[DRAWN, t("lobby.drawn")], ...names],
      plan.first_seat ?? DRAWN,
      { "data-key": "first" },
      (seat) => this.#send({ first_seat: Number(seat) === DRAWN ? null : Number(seat) }),
    );
    return [
      field(t("lobby.whoStarts"), first),
      plan.handicaps_ms && this.#handicapFields(names, plan.handicaps_ms),
    ];
  }

  /**
   * @param {[number, string][]} names
   * @param {number[]} handicaps
   */
  #handicapFields(names, handicaps) {
    const offered = [...new Set([...HANDICAPS_MS, ...handicaps])];
    /** @type {[number, string][]} */
    const options = offered.map((ms) => [ms, ms ? extraTime(ms) : t("lobby.noHandicap")]);
    const fields = names.map(([seat, name]) => {
      const choose = (/** @type {string} */ ms) =>
        this.#send({ handicaps_ms: names.map(([other]) => (other === seat ? Number(ms) : null)) });
      return field(name, select(options, handicaps[seat], { "data-key": `handicap-${seat}` }, choose));
    });
    return h(
      "fieldset",
      { class: "handicaps" },
      h("legend", null, t("lobby.handicaps")),
      h("p", { class: "muted" }, t("lobby.handicapsHow")),
      fields,
    );
  }

  /** @param {object} body */
  #send(body) {
    const send = () => this.#client.change("PATCH", "/plan", { as: this.#local.host, body });
    this.sent = this.sent.then(send).catch(complain);
  }
}

/** @param {HTMLElement} fields */
function shownIn(fields) {
  const chosen = [...fields.querySelectorAll("select")].map((list) => list.value);
  return JSON.stringify([fields.textContent, chosen]);
}
