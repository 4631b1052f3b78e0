import { signal } from "@preact/signals";
import type { OpenRoom } from "../../state/room/open-room";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { ShareRow } from "../lobby/Invite";
import { renewWatchKey } from "./requests";

/** The server keeps no copy of the link, so it can only make a new one. */
export function openWatchLink(open: OpenRoom): void {
  const link = signal<string | null>(null);
  openSheet(t("room.watchLink"), () => (
    <>
      <p>{t("room.watchLinkHow")}</p>
      {link.value ? (
        <ShareRow url={link.value} />
      ) : (
        <Button kind="primary" onPress={async () => (link.value = (await renewWatchKey(open)).url)}>
          {t("room.makeWatchLink")}
        </Button>
      )}
    </>
  ));
}
