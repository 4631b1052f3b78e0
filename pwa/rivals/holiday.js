// A holiday stops a player's clocks at their tables by turns.

/** @import { Me, Player } from "../types.js" */
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dayOf, duration } from "../lib/time.js";
import { api } from "../net/api.js";
import { secondsUntil, serverNow } from "../net/clock.js";
import { button, field, form, select, submit } from "../ui/controls.js";

const DAY = 86_400;
const USUAL_DAYS = 7;
// So that a clock which is a little ahead of the server's can still ask for all the days that are left.
const MARGIN_SECONDS = 10;

/**
 * The day on which somebody's holiday ends, while it lasts.
 *
 * @param {{ away_until: string | null }} person
 */
export function holidayOf({ away_until: until }) {
  return until && secondsUntil(until) > 0 ? dayOf(until) : null;
}

/** @param {{ away_until: string | null }} person */
export function holidayRemark(person) {
  const day = holidayOf(person);
  return day && t("holiday.until", { day });
}

/**
 * For the settings. It is hidden until `update` is given the player.
 *
 * @param {() => Player | null} owner
 */
export function holidayCard(owner) {
  const element = h("section", { class: "card stack", hidden: true });

  /** @param {string | null} until */
  async function setUntil(until) {
    update(await api("PATCH", "/me", { as: owner(), body: { away_until: until } }));
  }

  /** @param {Record<string, string>} values */
  function begin({ days }) {
    return setUntil(new Date(serverNow() + (Number(days) * DAY - MARGIN_SECONDS) * 1000).toISOString());
  }

  /** @param {Me} me */
  function controls(me) {
    const day = holidayOf(me);
    const left = me.holiday_days_left;
    if (day)
      return [
        h("p", { role: "status" }, t("holiday.mine", { day })),
        button(t("holiday.end"), () => setUntil(null)),
      ];
    if (left < 1) return h("p", null, t("holiday.spent"));
    /** @type {[number, string][]} */
    const choices = Array.from({ length: left }, (_, index) => [index + 1, duration((index + 1) * DAY)]);
    const days = field(
      t("holiday.length", { count: left }),
      select(choices, Math.min(USUAL_DAYS, left), { name: "days" }),
    );
    return form(begin, { class: "stack" }, days, submit(t("holiday.begin"), "gold"));
  }

  /** @param {Me} me */
  function update(me) {
    redraw(
      element,
      h("h2", null, t("holiday.title")),
      h("p", { class: "muted" }, t("holiday.how")),
      controls(me),
    );
    element.hidden = false;
  }

  return { element, update };
}
