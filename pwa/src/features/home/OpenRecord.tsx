// Opening a saved record, to replay and review it: from a file chooser, or dropped on the page.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ApiError, api } from "../../api/client";
import { ensureOwner } from "../../state/me";
import { Button } from "../../ui/controls";
import { go } from "../../ui/navigation";
import { complain, toast } from "../../ui/toast";
import { t } from "../../ui/words";

const MOST_MIB = 4;
const CHECK_SECONDS = 30;

export function OpenRecord() {
  const chooser = useRef<HTMLInputElement>(null);
  const visit = useMemo(() => new AbortController(), []);
  const { signal } = visit;

  useLayoutEffect(() => {
    function take(drag: DragEvent) {
      if (!drag.dataTransfer?.types.includes("Files")) return;
      drag.preventDefault();
      const [file] = drag.dataTransfer.files;
      if (drag.type === "drop" && file) open(file, signal).catch(complain);
    }
    addEventListener("dragover", take, { signal });
    addEventListener("drop", take, { signal });
    return () => visit.abort();
  }, []);

  async function takeChosen(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) await open(file, signal).catch(complain);
    input.value = "";
  }

  return (
    <>
      <Button kind="quiet small" onPress={() => chooser.current?.click()}>
        {t("record.open")}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept=".json,.jsonl,application/json"
        hidden
        onChange={(event) => takeChosen(event.currentTarget)}
      />
    </>
  );
}

async function open(file: File, signal: AbortSignal) {
  // An upload that the server cuts short, or a folder that cannot be read, would look like a lost link.
  if (file.size > MOST_MIB * 2 ** 20) return toast(t("record.tooLarge", { most: MOST_MIB }));
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return toast(t("record.unreadable"));
  const endToast = toast(t("record.checking"));
  try {
    const as = await ensureOwner(t("player.unnamed"));
    const table = await api.post("/records", { as, body, takes: CHECK_SECONDS, signal });
    return go(`/table/${table.id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad_record")) throw error;
    // The server's reason is in English, and for programmers. It names the first bad event, if there is one.
    const event = error.message.match(/\bevent (\d+)/)?.[1];
    return toast(`${t("record.unreadable")} ${event ? t("record.badEvent", { event }) : t("record.notOne")}`);
  } finally {
    endToast();
  }
}
