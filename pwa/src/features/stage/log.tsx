import type { Event } from "../../api/schema";
import { IconButton } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { logLine } from "./log-lines";
import type { AtTable } from "./stage";

export function LogButton(at: AtTable) {
  return <IconButton icon="log" label={t("log.title")} onPress={() => openLog(at)} />;
}

export function openLog(at: AtTable): void {
  openSheet(t("log.title"), () => (
    <ol class="log" reversed>
      <NewestFirst at={at} events={at.open.events.value} />
    </ol>
  ));
}

/** The items of a list. */
export function NewestFirst({ at, events }: { at: AtTable; events: readonly Event[] }) {
  const items = events.map((event) => {
    const line = logLine(at, event);
    return line && <li key={event.version}>{line}</li>;
  });
  return <>{items.reverse()}</>;
}
