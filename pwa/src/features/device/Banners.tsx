import { linkLost } from "../../api/link";
import { nextRelease, takeNextRelease } from "../../state/device/updates";
import { isOnDevice } from "../../state/on-device/ids";
import { Button, IconButton } from "../../ui/controls";
import { visit } from "../../ui/navigation";
import { t } from "../../ui/words";

/** What is said above any page: that the link is lost, and that a new release is ready. */
export function Banners() {
  return (
    <>
      <div id="connection" role="status">
        {linkLost.value && needsServer(visit.value.path) && <p>{t("link.reconnecting")}</p>}
      </div>
      <div id="update" role="status">
        {nextRelease.value && (
          <>
            <p>{t("update.ready")}</p>
            <Button kind="gold small" onPress={takeNextRelease}>
              {t("update.now")}
            </Button>
            <IconButton icon="close" label={t("action.later")} onPress={() => (nextRelease.value = null)} />
          </>
        )}
      </div>
    </>
  );
}

function needsServer(path: string): boolean {
  const [, page, argument = ""] = path.split("/");
  return page !== "offline" && !isOnDevice(argument);
}
