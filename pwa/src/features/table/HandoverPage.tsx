// Taking over a seat that the host has handed to this device.

import { api } from "../../api/client";
import type { Identity } from "../../state/storage";
import { Card, Page, TopBar } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";
import { WhoForm } from "../identity/WhoForm";

export function HandoverPage({ code }: { code: string }) {
  async function takeOver(as: Identity) {
    const table = await api.post("/handovers", { as, body: { code } });
    go(table.room_id ? `/room/${table.room_id}` : `/table/${table.id}`, { replace: true });
  }
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("handover.title")}>
          <WhoForm label={t("handover.take")} action={takeOver} invitation={code} />
        </Card>
      </Page>
    </>
  );
}
