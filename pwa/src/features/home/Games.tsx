import { useEffect } from "preact/hooks";
import { allGames, Cover, taglineOf } from "../../games/catalogue";
import { refreshGames } from "../../state/installed";
import { classes } from "../../ui/classes";
import { IconLink, LinkButton } from "../../ui/controls";
import { t } from "../../ui/words";
import { StartButtons } from "./StartButtons";

/** `brief` leaves out what a newcomer needs to choose between them. */
export function Games({ brief }: { brief?: boolean }) {
  useEffect(() => void refreshGames(), []);
  return (
    <section class={classes("games", brief && "brief")} aria-label={t("home.games")}>
      {allGames().map(({ id, name, minPlayers, maxPlayers, age }) => (
        <article key={id} class="game-card" aria-label={name}>
          <Cover game={id} />
          <div class="game-words">
            <h2>{name}</h2>
            {!brief && <p class="facts">{factsOf(minPlayers, maxPlayers, age)}</p>}
            {!brief && <p>{taglineOf(id)}</p>}
          </div>
          <div class="game-actions">
            <StartButtons game={id} />
            {brief ? (
              <IconLink icon="help" label={t("action.howTo")} href={`/rules/${id}`} />
            ) : (
              <LinkButton kind="quiet small" href={`/rules/${id}`}>
                {t("action.howTo")}
              </LinkButton>
            )}
          </div>
        </article>
      ))}
    </section>
  );
}

function factsOf(min: number, max: number, age?: number) {
  return t(age ? "home.facts" : min === max ? "home.playersExactly" : "home.players", { min, max, age });
}
