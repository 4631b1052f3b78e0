import type { Series } from "../../api/schema";
import { Button } from "../../ui/controls";
import { closeSheets, confirmFirst } from "../../ui/sheet";
import { t } from "../../ui/words";
import { endSeries } from "./requests";
import type { InRoom } from "./Who";

export function EndButton({ open, series, kind }: InRoom & { series: Series; kind?: string }) {
  if (!open.may("manage") || series.status !== "open") return null;
  const label = t(series.games ? "room.endSeries" : "room.endEvening");
  const warning = t(series.round?.status === "playing" ? "room.endInPlayWarning" : "room.endWarning");

  async function end() {
    await endSeries(open, series.id);
    closeSheets();
    scrollTo(0, 0);
  }
  return (
    <Button kind={kind} icon="crown" onPress={() => confirmFirst(label, warning, end)}>
      {label}
    </Button>
  );
}
