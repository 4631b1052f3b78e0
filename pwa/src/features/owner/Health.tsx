// What `tableside doctor` finds, and a backup to keep somewhere else.

import { ApiError, api, apiUrl, authorization } from "../../api/client";
import type { Identity } from "../../state/storage";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Card, Note } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { explain } from "../../ui/toast";
import { hasMessage, t } from "../../ui/words";

const LONGEST_DOWNLOAD_START_MS = 60_000;

export function Health({ as }: { as: Identity }) {
  const { value, error } = useLoad((signal) => api.get("/owner/findings", { as, signal }), []);
  return (
    <Card title={t("owner.health")}>
      {error !== undefined && <Note>{explain(error)}</Note>}
      <ul class="found findings">
        {value?.checks.map(({ name, ok, detail, remedy }) => (
          <li key={name}>
            <Icon name={ok ? "check" : "flag"} />
            <span>
              <strong>
                {hasMessage(`owner.check.${name}`) ? t(`owner.check.${name}`) : name}:{" "}
                {t(ok ? "owner.well" : "owner.unwell")}
              </strong>
              {/* They quote commands and settings, and are in English as those are. */}
              <small lang="en">{withCode(detail)}</small>
              {remedy && <small lang="en">{withCode(remedy)}</small>}
            </span>
          </li>
        ))}
      </ul>
      <Button icon="download" onPress={() => downloadBackup(as)}>
        {t("owner.backup")}
      </Button>
      <p class="muted">{t("owner.backupWarning")}</p>
    </Card>
  );
}

function withCode(text: string) {
  return text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

/** A plain link could not send the token. */
async function downloadBackup(as: Identity): Promise<void> {
  const response = await fetch(apiUrl("/owner/backup"), { headers: authorization(as) });
  if (!response.ok) throw new ApiError(await response.json());
  const href = URL.createObjectURL(await response.blob());
  const download = `tableside-${new Date().toISOString().slice(0, 10)}.db`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONGEST_DOWNLOAD_START_MS);
}
