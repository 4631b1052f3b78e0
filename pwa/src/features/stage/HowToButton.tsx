import { HowTo } from "../../games/Board";
import type { Game } from "../../games/contract";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";

export function HowToButton({ id, game, kind = "small" }: { id: string; game: Game; kind?: string }) {
  return (
    <Button kind={kind} icon="help" onPress={() => openHowTo(id, game)}>
      {t("action.howTo")}
    </Button>
  );
}

export function openHowTo(id: string, game: Game): void {
  openSheet(t("action.howTo"), () => <HowTo id={id} game={game} />);
}
