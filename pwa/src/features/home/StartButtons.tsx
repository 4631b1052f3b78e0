import { aboutGame } from "../../games/catalogue";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { isLessonOffered, LessonOffer, settleLessonOffer } from "../lessons/offer";
import { openNewTable } from "../new-table/sheet";
import { PracticeForm } from "../practice/PracticeForm";

export function StartButtons({ game }: { game: string }) {
  return (
    <>
      <Button kind="primary" onPress={() => openNewTable(game, { sit: true })}>
        {t("home.newTable")}
      </Button>
      <Button onPress={() => openPractice(game)}>{t("home.practice")}</Button>
    </>
  );
}

function openPractice(game: string) {
  openSheet(t("practice.title", { game: aboutGame(game).name }), () => (
    <>
      <LessonOffer game={game} />
      <PracticeForm game={game} modest={isLessonOffered(game)} onStarted={() => settleLessonOffer(game)} />
    </>
  ));
}
