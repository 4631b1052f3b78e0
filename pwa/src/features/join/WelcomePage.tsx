// Where an owner's invitation to the server leads.

import { useLayoutEffect, useState } from "preact/hooks";
import { ensureScreenHost, givenName } from "../../state/me";
import { Button } from "../../ui/controls";
import { Card, Page, TopBar } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { t } from "../../ui/words";
import { WhoForm } from "../identity/WhoForm";

export function WelcomePage({ code }: { code: string }) {
  const goIn = async () => go("/", { replace: true });
  const [isIn] = useState(givenName.peek() !== "");
  useLayoutEffect(() => void (isIn && goIn()), []);
  if (isIn) return null;
  return (
    <>
      <TopBar title="Tableside" />
      <Page narrow>
        <Card title={t("door.welcome")}>
          <WhoForm label={t("action.join")} invitation={code} action={goIn} />
          <Button kind="quiet small" onPress={() => ensureScreenHost(t("screen.title"), code).then(goIn)}>
            {t("door.asScreen")}
          </Button>
        </Card>
      </Page>
    </>
  );
}
