import { api } from "../../api/client";
import { owner } from "../../state/me";
import { Button } from "../../ui/controls";
import { BigCode, Card, QrCode } from "../../ui/layout";
import { confirmFirst, openSheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { hasRecoveryCode, makeRecoveryCode } from "../identity/recovery";

export function OtherDevices() {
  return (
    <Card title={t("settings.otherDevices")}>
      <p class="muted">{t("settings.noAccount")}</p>
      <Button icon="phone" onPress={showTransferCode}>
        {t("transfer.move")}
      </Button>
      <Button onPress={makeRecoveryCode}>{t("transfer.makeRecovery")}</Button>
      <Button onPress={askToSignOthersOut}>{t("settings.signOut")}</Button>
    </Card>
  );
}

async function showTransferCode(): Promise<void> {
  const { code } = await api.post("/me/transfers", { as: owner.value });
  openSheet(t("transfer.move"), () => (
    <>
      <p>{t("transfer.moveHow")}</p>
      <QrCode path={`/transfer/${code}`} description={t("transfer.qr")} />
      <BigCode code={code} />
    </>
  ));
}

async function askToSignOthersOut(): Promise<void> {
  const signOut = () => api.delete("/me/other-devices", { as: owner.value });
  if (await hasRecoveryCode()) {
    confirmFirst(t("settings.signOut"), t("settings.signOutWarning"), () => signOut().then(makeRecoveryCode));
  } else {
    await signOut();
    toast(t("settings.signedOut"));
  }
}
