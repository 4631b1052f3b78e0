// The three ways to a table or a room: its QR code, its code and its link.

import { useRef } from "preact/hooks";
import type { Table } from "../../api/schema";
import { Button } from "../../ui/controls";
import { BigCode, Note, QrCode } from "../../ui/layout";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import "./invite.css";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface Props {
  to: Pick<Table, "join_url" | "code" | "local_only">;
  /** Not on a TV, where a link is of no use. */
  shareable?: boolean;
}

export function Invite({ to: { join_url, code, local_only }, shareable }: Props) {
  const url = new URL(join_url);
  // The app may be served under a path, which is then part of what people must type.
  const pageAt = url.pathname.search(/\/\w+\/\w+$/);
  return (
    <div class="invite">
      <QrCode path={url.pathname.slice(pageAt)} description={t("invite.qr")} />
      <div class="invite-words">
        <p>
          {t("invite.how")} <strong class="address">{url.host + url.pathname.slice(0, pageAt)}</strong>
        </p>
        {code && <BigCode code={code} />}
      </div>
      {shareable && <ShareRow url={join_url} />}
      {local_only && <Note>{t(LOOPBACK.test(url.hostname) ? "invite.loopback" : "invite.localOnly")}</Note>}
    </div>
  );
}

export function ShareRow({ url, label = t("invite.link") }: { url: string; label?: string }) {
  const link = useRef<HTMLInputElement>(null);

  async function copy() {
    link.current?.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(t(copied || document.execCommand("copy") ? "invite.copied" : "invite.copyYourself"));
  }

  return (
    <div class="share">
      <input ref={link} value={url} readonly aria-label={label} />
      {"share" in navigator ? (
        <Button kind="small" icon="share" onPress={() => navigator.share({ url }).catch(() => null)}>
          {t("invite.share")}
        </Button>
      ) : (
        <Button kind="small" onPress={copy}>
          {t("invite.copy")}
        </Button>
      )}
    </div>
  );
}
