// The game's record: whether its shuffle checks out, and a copy to keep.

import { apiUrl } from "../../api/client";
import { tableNotes } from "../../state/storage";
import type { OpenTable } from "../../state/table/open-table";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/icons";
import { Note } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { explain } from "../../ui/toast";
import { t } from "../../ui/words";
import { checkRecord, type Fairness } from "./fairness";

export function RecordCard({ open }: { open: OpenTable }) {
  const { id, game, commitment } = open.table.value;
  const { value: found, error } = useLoad(async () => {
    const [record, notes] = [await open.source.record(), tableNotes(id)];
    return checkRecord(record, { ...notes, commitment: notes.commitment ?? commitment });
  }, [open]);
  const isFair = found?.seedMatches && found.nonce !== "missing";

  return (
    <div class="card stack">
      <details class="fairness" open={isFair === false || undefined}>
        <summary>
          {found && <Icon name={isFair ? "check" : "close"} />}
          {t(!found ? "fair.title" : isFair ? "fair.good" : "fair.bad")}
        </summary>
        <div class="stack">
          {found && <Findings {...found} onScreen={open.onScreen} />}
          {error !== undefined && <Note>{explain(error)}</Note>}
        </div>
      </details>
      {!open.onScreen && (
        <a
          class="button small"
          href={apiUrl(`/tables/${id}/record`)}
          download={`tableside-${game}-${id}.json`}
        >
          <Icon name="download" />
          {t("fair.download")}
        </a>
      )}
    </div>
  );
}

function Findings({ seedMatches, nonce, onScreen }: Fairness & { onScreen: boolean }) {
  return (
    <>
      <Finding isGood={seedMatches} text={t(seedMatches ? "fair.seedMatches" : "fair.seedDiffers")} />
      {nonce === "held" && <Finding isGood text={t("fair.nonceHeld")} />}
      {nonce === "missing" && <Finding isGood={false} text={t("fair.nonceMissing")} />}
      {nonce === "none" && !onScreen && <Note>{t("fair.noNonce")}</Note>}
    </>
  );
}

function Finding({ isGood, text }: { isGood: boolean; text: string }) {
  return (
    <p class={classes("note", isGood ? "good" : "bad")}>
      <Icon name={isGood ? "check" : "close"} />
      <span>{text}</span>
    </p>
  );
}
