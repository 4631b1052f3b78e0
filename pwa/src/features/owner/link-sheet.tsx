import type { Transfer } from "../../api/schema";
import { QrCode } from "../../ui/layout";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { ShareRow } from "../lobby/Invite";

/** A link to send, with its QR code for somebody who is in the room. */
export function showLink(title: string, how: string, { url }: Transfer): void {
  const [path] = url.match(/\/\w+\/[\w-]+$/) ?? [""];
  openSheet(title, () => (
    <>
      <p>{how}</p>
      <QrCode path={path} description={t("owner.qr")} />
      <ShareRow url={url} label={t("owner.link")} />
    </>
  ));
}
