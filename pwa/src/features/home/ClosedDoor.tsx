// On a server that is by invitation, somebody who has only its address gets a field for a code, and no more.

import type { ComponentChildren } from "preact";
import { patience } from "../../api/link";
import { sleep } from "../../api/wait";
import { owner, screenHost } from "../../state/me";
import { askServer, server, wasByInvitation } from "../../state/server";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { t } from "../../ui/words";
import { CodeForm } from "./CodeForm";

export function BehindTheDoor({ children }: { children: ComponentChildren }) {
  // The first page must also open with no link.
  const { value: hasAsked } = useLoad(
    () => Promise.race([askServer(), sleep(patience())]).then(() => true),
    [],
  );
  if (owner.value ?? screenHost.value) return children;
  if (server.value?.access === "invited") return <ClosedDoor />;
  return server.value || hasAsked || !wasByInvitation ? children : null;
}

function ClosedDoor() {
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("door.title")}>
          <p>{t("door.how")}</p>
          <CodeForm label={t("door.code")} action={t("action.join")} />
          <Note>{t("lost.askForLink")}</Note>
        </Card>
      </Page>
    </>
  );
}
