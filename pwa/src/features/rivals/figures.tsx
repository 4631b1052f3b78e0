// A player's own figures, with practice kept apart from games with people.

import type { GameFigures } from "../../api/schema";
import { allGames } from "../../games/catalogue";
import { reactionTime } from "../../ui/time";
import { t } from "../../ui/words";
import "./rivals.css";

export function FigureTables({ figures }: { figures: GameFigures[] }) {
  if (figures.length === 0) return <p class="muted">{t("figures.none")}</p>;
  return (
    <>
      {[false, true].map((practice) => (
        <CountsTable
          key={practice}
          headings={[
            t(practice ? "figures.practice" : "figures.people"),
            t("figures.played"),
            t("figures.won"),
          ]}
          rows={playedIn(figures, practice).map(({ name, played, won }) => [name, played, won])}
        />
      ))}
      {allGames().map(({ id, name }) => {
        const times = figures.flatMap((each) => (each.game === id ? (each.best_ms ?? []) : []));
        if (times.length === 0) return null;
        return <p key={id}>{t("figures.best", { game: name, time: reactionTime(Math.min(...times)) })}</p>;
      })}
    </>
  );
}

/** Wins against people only. */
export function WinChips({ figures }: { figures: GameFigures[] }) {
  const games = playedIn(figures, false);
  if (games.length === 0) return null;
  return (
    <ul class="chips">
      {games.map(({ name, played, won }) => (
        <li key={name} class="chip">
          {t("mine.wins", { game: name, count: won, played })}
        </li>
      ))}
    </ul>
  );
}

export function CountsTable({ headings, rows }: { headings: string[]; rows: [string, ...number[]][] }) {
  if (rows.length === 0) return null;
  return (
    <table class="counts">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...counts]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {counts.map((count, column) => (
              <td key={headings[column + 1]}>{count}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** In the order of the games. */
function playedIn(figures: GameFigures[], practice: boolean) {
  return allGames().flatMap(({ id, name }) =>
    figures
      .filter((each) => each.game === id && each.practice === practice && each.played > 0)
      .map(({ played, won }) => ({ name, played, won })),
  );
}
