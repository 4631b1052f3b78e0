import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { followFeed } from "../../api/feed";
import type { WaitingRequest } from "../../api/schema";
import { type Identity, store } from "../../state/storage";
import { Button, IconButton } from "../../ui/controls";
import { useLoad } from "../../ui/loading";
import { go } from "../../ui/navigation";
import { momentOf } from "../../ui/time";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";

export { loadOwnersWords } from "./words";

/** One at a time, so that they never cover the page. */
export function Requests({ as }: { as: Identity }) {
  const [[request], setWaiting] = useState<WaitingRequest[]>([]);
  useLoad(
    (signal) =>
      followFeed("/owner/feed", { as, signal }, (items, { first }) => {
        const item = items.findLast((each) => each.type === "sign_in_requests");
        if (item || first) setWaiting(item?.requests ?? []);
      }),
    [],
  );
  if (!request) return null;

  const { id, number, player } = request;
  const params = { path: { request_id: id } };
  async function approve() {
    await api.post("/sign-in-requests/{request_id}/approve", { as, params, body: {} });
    toast(t("owner.signedIn", { name: player.name }));
  }
  return (
    <div class="banner" key={id}>
      <p>{t("owner.asks", { name: player.name, number })}</p>
      <Button kind="gold small" onPress={approve}>
        {t("owner.signIn")}
      </Button>
      <IconButton
        icon="close"
        label={t("owner.refuse")}
        onPress={() => api.delete("/sign-in-requests/{request_id}", { as, params })}
      />
    </div>
  );
}

export function SignedInByOwner({ at }: { at: string }) {
  const putAside = () => store({ signInSeen: at });
  function toSettings() {
    putAside();
    go("/settings");
    toast(t("owner.signOthersOut", { button: t("settings.signOut") }));
  }
  return (
    <div class="banner">
      <p>{t("owner.signedInAsYou", { time: momentOf(at) })}</p>
      <Button kind="gold small" onPress={toSettings}>
        {t("owner.notMe")}
      </Button>
      <IconButton icon="close" label={t("action.gotIt")} onPress={putAside} />
    </div>
  );
}
