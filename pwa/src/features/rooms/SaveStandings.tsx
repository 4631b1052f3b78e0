import { Button } from "../../ui/controls";
import { language, t } from "../../ui/words";
import { readFile } from "./requests";
import type { InRoom } from "./Who";

/** `path` is that of a series or a season, within the room. */
export function SaveStandings({ open, path, since }: InRoom & { path: string; since: string }) {
  async function save(suffix: string) {
    const href = URL.createObjectURL(
      await readFile(open, `${path}/standings.${suffix}?language=${language.value}`),
    );
    const download = `tableside-${since.slice(0, 10)}.${suffix}`;
    Object.assign(document.createElement("a"), { href, download }).click();
  }
  return (
    <div class="buttons">
      <Button kind="small" icon="download" onPress={() => save("xlsx")}>
        {t("room.saveWorkbook")}
      </Button>
      <Button kind="small quiet" onPress={() => save("csv")}>
        {t("room.saveCsv")}
      </Button>
    </div>
  );
}
