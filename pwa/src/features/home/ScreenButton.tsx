import { GamePictures } from "../../games/GamePictures";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { openNewTable } from "../new-table/sheet";
import { CodeForm } from "./CodeForm";

export function ScreenButton({ quiet }: { quiet?: boolean }) {
  return (
    <Button kind={quiet ? "quiet small" : ""} icon={quiet ? undefined : "screen"} onPress={openChoices}>
      {t("screen.open")}
    </Button>
  );
}

function openChoices() {
  openSheet(t("screen.title"), () => (
    <>
      <h3>{t("screen.make")}</h3>
      <GamePictures onChoose={(game) => openNewTable(game, { sit: false })} />
      <h3>{t("screen.existing")}</h3>
      <CodeForm action={t("screen.show")} onScreen />
    </>
  ));
}
