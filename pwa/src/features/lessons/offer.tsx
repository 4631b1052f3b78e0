import { aboutGame } from "../../games/catalogue";
import { hasLearnt, learn } from "../../games/learnt";
import { LinkButton } from "../../ui/controls";
import { t } from "../../ui/words";
import { hasLesson } from "./lesson";

const topicOf = (game: string) => `${game}.lesson`;

export function LessonLink({ game, kind }: { game: string; kind?: string }) {
  if (!hasLesson(game)) return null;
  return (
    <LinkButton href={`/lesson/${game}`} kind={kind} icon="play">
      {t("lesson.take")}
    </LinkButton>
  );
}

/** For a device that has neither taken the game's lesson nor passed it by. */
export function isLessonOffered(game: string) {
  return hasLesson(game) && !hasLearnt(topicOf(game));
}

export function settleLessonOffer(game: string) {
  learn(topicOf(game));
}

export function LessonOffer({ game }: { game: string }) {
  if (!isLessonOffered(game)) return null;
  return (
    <>
      <p>
        <strong>{t("lesson.offer", { game: aboutGame(game).name })}</strong> {t("lesson.offer.why")}
      </p>
      <LessonLink game={game} kind="primary" />
    </>
  );
}
