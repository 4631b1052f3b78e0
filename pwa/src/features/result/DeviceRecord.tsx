// What can be done with the record of a game that only this device has.

import { ApiError, api } from "../../api/client";
import { reachable } from "../../api/link";
import { sleep } from "../../api/wait";
import { ensureOwner } from "../../state/me";
import type { OpenTable } from "../../state/table/open-table";
import { Button } from "../../ui/controls";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";

const LONGEST_WAIT_MS = 5000;
const CHECK_SECONDS = 30;

export function DeviceRecord({ open }: { open: OpenTable }) {
  const file = async () =>
    new Blob([JSON.stringify(await open.source.record())], { type: "application/json" });

  async function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await file());
    link.download = `tableside-${open.table.value.game}-${open.id}.json`;
    link.click();
  }

  async function upload() {
    const isThere = await Promise.race([reachable().then(() => true), sleep(LONGEST_WAIT_MS)]);
    if (!isThere) throw new ApiError({ status: 503, code: "needs_server" });
    const [as, body] = [await ensureOwner(t("player.unnamed")), await (await file()).arrayBuffer()];
    go(`/table/${(await api.post("/records", { as, body, takes: CHECK_SECONDS, signal: open.signal })).id}`);
  }

  return (
    <div class="card buttons">
      <Button kind="small" icon="download" onPress={download}>
        {t("fair.download")}
      </Button>
      <Button kind="small" icon="share" onPress={upload}>
        {t("offline.upload")}
      </Button>
    </div>
  );
}
