// Becoming my player on this device, with a transfer or recovery code.

import { api } from "../../api/client";
import { unsubscribe } from "../../state/device/push";
import { givenName, owner, refreshPlayers, signIn, unlessSignedOut } from "../../state/me";
import { CodeField, Form, Submit, type Values } from "../../ui/forms";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";
import "./style.css";

/** The code is good once, so opening its link does not spend it: that takes a tap. */
export function TransferPage({ code }: { code: string }) {
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("transfer.welcome")}>
          <RedeemForm code={code} />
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

async function askToRedeem({ code }: Values): Promise<void> {
  const warning = await whatWouldBeLost().catch(unlessSignedOut);
  if (warning) confirmFirst(t("transfer.switch"), warning, () => redeem(code));
  else await redeem(code);
}

/** In words, or nothing if this device has neither games nor rooms. */
async function whatWouldBeLost(): Promise<string | null> {
  const me = await refreshPlayers();
  if (!me) return null;
  const as = owner.value;
  const [{ tables }, { rooms }] = await Promise.all([
    api.get("/me/tables", { as }),
    api.get("/me/rooms", { as }),
  ]);
  if (tables.length === 0 && rooms.length === 0) return null;
  const open = tables.filter(({ status }) => status === "lobby" || status === "playing");
  const hostedAlone = rooms.filter(({ members }) => {
    const hosts = members.filter(({ host }) => host);
    return hosts.length === 1 && hosts[0].id === me.id;
  });
  const sentences = [
    t(tables.length > 0 ? "transfer.dropsGames" : "transfer.dropsRooms", { name: me.name }),
    open.length > 0 && t("transfer.dropsOpen", { count: open.length }),
    hostedAlone.length > 0 && t("transfer.dropsHost", { name: me.name, count: hostedAlone.length }),
    t(me.has_recovery_code ? "transfer.wayBack" : "transfer.noWayBack"),
  ];
  return sentences.filter(Boolean).join(" ");
}

async function redeem(code: string): Promise<void> {
  const former = owner.value;
  const player = await signIn(code);
  await unsubscribe(former);
  go("/", { replace: true });
  toast(t("transfer.done", { name: player.name }));
}
