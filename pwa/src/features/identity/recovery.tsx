// The recovery code: making one, never voiding one unasked, and offering one to whoever has something to lose.

import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { owner, refreshPlayers } from "../../state/me";
import { store, stored } from "../../state/storage";
import { Button } from "../../ui/controls";
import { BigCode, Card } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { confirmFirst, openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";

/** Asks the server, because another device may have made one. */
export async function hasRecoveryCode(): Promise<boolean> {
  return (await refreshPlayers())?.has_recovery_code ?? false;
}

export async function makeRecoveryCode(): Promise<void> {
  if (await hasRecoveryCode()) confirmFirst(t("recovery.replace"), t("recovery.replaceWarning"), showNewCode);
  else await showNewCode();
}

/**
 * Until it has been answered. A browser may erase the storage of a site that is not visited for some days.
 * On a page that is full, the `brief` one is a button.
 */
export function RecoveryOffer({ brief = false }: { brief?: boolean }) {
  const id = owner.value?.id;
  return id && stored.value.recoveryOffered !== id ? <Offer player={id} brief={brief} /> : null;
}

function Offer({ player, brief }: { player: string; brief: boolean }) {
  useEffect(() => void navigator.storage?.persist?.().catch(() => null), []);
  const { value: hasOne } = useLoad(hasRecoveryCode, [player]);
  if (hasOne !== false) return null;

  const title = t("recovery.offer");
  const dismiss = () => store({ recoveryOffered: player });
  const ask = () =>
    openSheet(title, (close) => (
      <Question
        onAnswer={() => {
          close();
          dismiss();
        }}
      />
    ));
  return brief ? (
    <Button icon="info" onPress={ask}>
      {title}
    </Button>
  ) : (
    <Card title={title}>
      <Question onAnswer={dismiss} />
    </Card>
  );
}

function Question({ onAnswer }: { onAnswer: () => unknown }) {
  return (
    <>
      <p>{t("recovery.why")}</p>
      <div class="buttons">
        <Button onPress={onAnswer}>{t("recovery.notNow")}</Button>
        <Button kind="gold" onPress={() => makeRecoveryCode().then(onAnswer)}>
          {t("transfer.makeRecovery")}
        </Button>
      </div>
    </>
  );
}

async function showNewCode(): Promise<void> {
  const { code } = await api.post("/me/recovery-code", { as: owner.value });
  const content = () => (
    <>
      <p>{t("transfer.recoveryHow")}</p>
      <BigCode code={code} />
    </>
  );
  // The server shows a code only once.
  openSheet(() => t("transfer.recovery"), content, { lasting: true });
}
