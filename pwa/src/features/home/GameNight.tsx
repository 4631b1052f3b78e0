import { api } from "../../api/client";
import { ensureScreenHost } from "../../state/me";
import type { Identity } from "../../state/storage";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { go } from "../../ui/navigation";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";
import { WhoForm } from "../identity/WhoForm";

/** Opening a new room. */
export function GameNight({ brief }: { brief?: boolean }) {
  const size = brief && "small";
  const isTv = matchMedia("(min-width: 60rem)").matches;
  const onPhone = (
    <Button key="phone" kind={classes(!isTv && "gold", size)} icon="phone" onPress={askWhoHosts}>
      {t("room.onPhone")}
    </Button>
  );
  const onTv = (
    <Button
      key="tv"
      kind={classes(isTv && "gold", size)}
      icon="screen"
      onPress={async () => openRoom(await ensureScreenHost(t("screen.title")), false)}
    >
      {t("room.onScreen")}
    </Button>
  );
  return (
    <Card class="game-night">
      <div>
        <h2>{t("room.gameNight")}</h2>
        {!brief && <p class="muted">{t("room.pitch")}</p>}
      </div>
      <div class="buttons">{isTv ? [onTv, onPhone] : [onPhone, onTv]}</div>
    </Card>
  );
}

function askWhoHosts() {
  openSheet(t("room.gameNight"), () => (
    <WhoForm label={t("room.openRoom")} action={(host) => openRoom(host, true)} />
  ));
}

async function openRoom(as: Identity, join: boolean) {
  const { id } = await api.post("/rooms", { as, body: { join } });
  go(`/${join ? "room" : "screen"}/${id}`);
}
