// Opening a saved record, to replay and review it: from a file chooser, or dropped on the page.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { ApiError, api } from "../net/api.js";
import { owner } from "../net/players.js";
import { button } from "../ui/controls.js";
import { complain, toast } from "../ui/toast.js";

const MOST_MIB = 4;
const CHECK_SECONDS = 30;

/** @param {AbortSignal} signal */
export function openRecordButton(signal) {
  const chooser = h("input", { type: "file", accept: ".json,.jsonl,application/json" });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file)
      open(file, signal)
        .catch(complain)
        .finally(() => (chooser.value = ""));
  });
  return button(t("record.open"), () => chooser.click(), { kind: "quiet small" });
}

/** @param {AbortSignal} signal */
export function takeDroppedRecords(signal) {
  /** @param {DragEvent} drag */
  function take(drag) {
    if (!drag.dataTransfer?.types.includes("Files")) return;
    drag.preventDefault();
    const [file] = drag.dataTransfer.files;
    if (drag.type === "drop" && file) open(file, signal).catch(complain);
  }
  addEventListener("dragover", take, { signal });
  addEventListener("drop", take, { signal });
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function open(file, signal) {
  // An upload that the server cuts short, or a folder that cannot be read, would look like a lost link.
  if (file.size > MOST_MIB * 2 ** 20) return toast(t("record.tooLarge", { most: MOST_MIB }));
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return toast(t("record.unreadable"));
  toast(t("record.checking"));
  try {
    const table = await api("POST", "/records", { as: await owner(), body, takes: CHECK_SECONDS, signal });
    return go(`/table/${table.id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad_record")) throw error;
    // The server's reason is in English, and for programmers. It names the first bad event, if there is one.
    const event = error.message.match(/\bevent (\d+)/)?.[1];
    return toast(`${t("record.unreadable")} ${event ? t("record.badEvent", { event }) : t("record.notOne")}`);
  }
}
