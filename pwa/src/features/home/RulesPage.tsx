// The page at /rules/GAME.

import { HowTo } from "../../games/Board";
import { aboutGame, Cover, isKnownGame, loadGame } from "../../games/catalogue";
import { Card, DeadEnd, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { t } from "../../ui/words";
import { LessonLink } from "../lessons/offer";
import { StartButtons } from "./StartButtons";

export function RulesPage({ id }: { id: string }) {
  const { value: game, error } = useLoad(() => loadGame(id), [id]);
  if (error) throw error;
  if (!isKnownGame(id)) return game ? <DeadEnd message={t("page.unknownGame")} /> : null;
  return (
    <>
      <TopBar title={aboutGame(id).name} />
      {game && (
        <Page narrow>
          <Card class="with-cover">
            <Cover game={id} />
            <h2>{t("action.howTo")}</h2>
            <HowTo id={id} game={game} />
            <div class="buttons">
              <StartButtons game={id} />
              <LessonLink game={id} />
            </div>
          </Card>
        </Page>
      )}
    </>
  );
}
