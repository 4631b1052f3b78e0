// What the finale says, for the screen and for the picture alike.

import type { Series, Standing } from "../../../api/schema";
import { hasMessage, language, listOf, t } from "../../../ui/words";

const PODIUM_PLACES = [1, 2, 3];
/** More than these on a step are shown by their faces alone. */
export const NAMES_ON_A_STEP = 3;

export interface AwardInWords {
  /** Only for what nobody did better. */
  title: string | null;
  deed: string;
}

/** A game words its feats as `<id>.feat.<name>` and its `.best`. Without one, the standings say something true. */
export function awardInWords({ award, won, played }: Standing): AwardInWords {
  const key = award && `${award.game}.feat.${award.feat}`;
  if (award && key && hasMessage(key)) {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const seconds = (award.value / 1000).toLocaleString(language.value, digits);
    const title = award.best && hasMessage(`${key}.best`) ? t(`${key}.best`) : null;
    return { title, deed: t(key, { count: award.value, seconds }) };
  }
  if (won > 0) return { title: null, deed: t("finale.won", { count: won }) };
  return { title: null, deed: t("finale.played", { count: played }) };
}

/** Those of the first three places that somebody holds. */
export function stepsOf({ standings }: Pick<Series, "standings">): { place: number; rows: Standing[] }[] {
  const steps = PODIUM_PLACES.map((place) => ({
    place,
    rows: standings.filter((row) => row.place === place),
  }));
  return steps.filter(({ rows }) => rows.length > 0);
}

export function headline(winners: string[]): string {
  const count = winners.length;
  return count > NAMES_ON_A_STEP
    ? t("finale.manyWin", { count })
    : t("room.winners", { names: listOf(winners), count });
}

const STEP_SECONDS = 1.5;
const LONGEST_FIELD_SECONDS = 6;

/** After how many seconds each place appears: the last first, and the podium slowly, however many there are. */
export function entrances({ standings }: Pick<Series, "standings">): Map<number, number> {
  const places = [...new Set(standings.map(({ place }) => place))].reverse();
  const field = places.filter((place) => !PODIUM_PLACES.includes(place));
  const pause = Math.min(STEP_SECONDS, LONGEST_FIELD_SECONDS / field.length);
  return new Map(
    places.map((place, index) => [
      place,
      Math.min(index, field.length) * pause + Math.max(0, index - field.length) * STEP_SECONDS,
    ]),
  );
}

/** How many wide cards stand in each row of a TV. The rows differ by one at most. */
export function rowsFor(count: number): number[] {
  const rows = count <= 4 ? 1 : Math.floor(Math.sqrt(count) + 0.25);
  return Array.from({ length: rows }, (_, row) => Math.ceil((count - row) / rows));
}
