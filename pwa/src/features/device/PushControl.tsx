import { isInstalled, isIos } from "../../state/device/install";
import { askToNotify, hasPush, isSubscribed, subscribe, unsubscribe } from "../../state/device/push";
import { ensureOwner } from "../../state/me";
import { Toggle } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { language, t } from "../../ui/words";

/** The switch for notifications, or the reason why this device cannot have them. */
export function PushControl() {
  if (!isSecureContext) return <Note>{t("push.needsHttps")}</Note>;
  if (isIos() && !isInstalled()) return <Note>{t("push.needsInstall")}</Note>;
  if (!hasPush()) return <Note>{t("push.unsupported")}</Note>;
  return <Toggle label={t("push.label")} note={t("push.note")} checked={isSubscribed()} onChange={turn} />;
}

async function turn(on: boolean) {
  if (!on) return unsubscribe();
  await askToNotify();
  await subscribe(await ensureOwner(t("player.unnamed")), language.value);
}
