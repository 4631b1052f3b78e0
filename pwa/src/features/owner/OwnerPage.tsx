// The operator's tools, for an owner of the server. With the code that `serve` prints, it first makes its opener one.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { givenName, owner, ownerNamed, profile, refreshPlayers } from "../../state/me";
import type { Identity } from "../../state/storage";
import { Button } from "../../ui/controls";
import { Field, Form, Submit, type Values } from "../../ui/forms";
import { Card, DeadEnd, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { replaceAddress } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { NameField } from "../identity/NameField";
import { RecoveryOffer } from "../identity/recovery";
import { Health } from "./Health";
import { showLink } from "./link-sheet";
import { Found } from "./lists";
import { loadOwnersWords } from "./words";
import "./style.css";

export function OwnerPage() {
  const { value: isReady, error } = useLoad(() => Promise.all([refreshPlayers(), loadOwnersWords()]), []);
  const code = location.hash.slice(1);
  if (error) throw error;
  if (!isReady) return null;
  const as = profile.value?.owner && owner.value;
  if (!as && !code) return <DeadEnd message={t("error.not_owner")} />;
  return (
    <>
      <TopBar title={t("settings.server")} />
      <Page narrow>{as ? <Tools as={as} /> : <Claim code={code} />}</Page>
    </>
  );
}

function Claim({ code }: { code: string }) {
  async function claim({ name }: Values) {
    await api.post("/owner/claim", { as: await ownerNamed(name, code), body: { code } });
    replaceAddress("/owner");
    await refreshPlayers();
  }
  return (
    <Card title={t("owner.claim")}>
      <p>{t("owner.claimWhy")}</p>
      <Form onSubmit={claim}>
        {givenName.value ? (
          <p>{t("owner.claimAs", { name: givenName.value })}</p>
        ) : (
          <NameField label={t("player.yourName")} focus />
        )}
        <Submit>{t("owner.claim")}</Submit>
      </Form>
    </Card>
  );
}

function Tools({ as }: { as: Identity }) {
  const [wanted, setWanted] = useState("");
  async function invite() {
    showLink(t("owner.invite"), t("owner.inviteHow"), await api.post("/owner/invitations", { as, body: {} }));
  }
  async function withdraw() {
    await api.delete("/owner/invitations", { as });
    toast(t("owner.withdrawn"));
  }
  return (
    <>
      <RecoveryOffer />
      <Card title={t("owner.invitations")}>
        <Button kind="primary" icon="plus" onPress={invite}>
          {t("owner.invite")}
        </Button>
        <Button
          kind="quiet small"
          onPress={() => confirmFirst(t("owner.withdraw"), t("owner.withdrawWarning"), withdraw)}
        >
          {t("owner.withdraw")}
        </Button>
      </Card>
      <Card title={t("owner.everybody")}>
        <Form class="inline-form" onSubmit={({ wanted }) => setWanted(wanted)}>
          <Field label={t("owner.wanted")}>
            <input name="wanted" type="search" maxLength={256} dir="auto" />
          </Field>
          <Submit kind="gold">{t("owner.find")}</Submit>
        </Form>
        <Found as={as} wanted={wanted} />
      </Card>
      <Health as={as} />
    </>
  );
}
