import { useState } from "preact/hooks";
import { askToInstall, canInstall, isIos } from "../../state/device/install";
import { Button } from "../../ui/controls";
import { Card, Note } from "../../ui/layout";
import { t } from "../../ui/words";

/** The offer to put the app on the home screen, where that can be done. */
export function InstallCard() {
  if (!canInstall()) return null;
  return (
    <Card title={t("install.title")}>
      <p class="muted">{t("install.why")}</p>
      <WayToInstall />
    </Card>
  );
}

function WayToInstall() {
  const [isOffered, setOffered] = useState(true);
  if (isIos()) return <Note>{t("install.ios")}</Note>;
  if (!isSecureContext) return <Note>{t("install.needsHttps")}</Note>;
  if (!isOffered) return <Note>{t("install.byMenu")}</Note>;
  return (
    <Button icon="download" onPress={() => askToInstall().then(setOffered)}>
      {t("install.action")}
    </Button>
  );
}
