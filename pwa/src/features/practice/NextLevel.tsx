import type { Table } from "../../api/schema";
import { BOT_LEVELS } from "../../games/catalogue";
import { winnersOf } from "../../state/places";
import { tableNotes } from "../../state/storage";
import { Button } from "../../ui/controls";
import { t } from "../../ui/words";
import { startPractice } from "./start";

/** What to practise next, if this was a practice that the viewer won below the top level. */
export function nextPractice(table: Table) {
  const { practice } = tableNotes(table.id);
  const level = practice && BOT_LEVELS[BOT_LEVELS.indexOf(practice.level) + 1];
  return level && table.you !== null && winnersOf(table).includes(table.you) ? { ...practice, level } : null;
}

export function NextLevelButton({ table }: { table: Table }) {
  const next = nextPractice(table);
  if (!next) return null;
  return (
    <Button kind="primary" onPress={() => startPractice(table.game, next)}>
      {t("practice.nextLevel", { level: t(`bot.${next.level}`) })}
    </Button>
  );
}
