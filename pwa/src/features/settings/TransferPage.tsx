// Becoming my player on this device, with a transfer or recovery code.

import { givenName, signIn } from "../../state/me";
import { CodeField, Form, Submit, type Values } from "../../ui/forms";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { t } from "../../ui/words";
import { switchPlayer, warnOfLoss } from "../identity/switching";
import "./style.css";

/** The code is good once, so opening its link does not spend it: that takes a tap. */
export function TransferPage({ code }: { code: string }) {
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("transfer.welcome")}>
          <RedeemForm code={code || location.hash.slice(1)} />
        </Card>
      </Page>
    </>
  );
}

export function RedeemForm({ code }: { code?: string }) {
  return (
    <Form class="stack long-code" onSubmit={askToRedeem}>
      <CodeField label={t("transfer.code")} value={code} />
      {givenName.value && <Note>{t("transfer.replaces", { name: givenName.value })}</Note>}
      <Submit>{t("transfer.use")}</Submit>
    </Form>
  );
}

function askToRedeem({ code }: Values): Promise<void> {
  return warnOfLoss(() => switchPlayer(() => signIn(code), "/"));
}
