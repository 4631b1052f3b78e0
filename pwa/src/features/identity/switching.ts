// Making this device another player's, but never at an unspoken cost to the one who is on it.

import { api } from "../../api/client";
import { unsubscribe } from "../../state/device/push";
import { owner, refreshPlayers, unlessSignedOut } from "../../state/me";
import type { Identity } from "../../state/storage";
import { go } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { t } from "../../ui/words";

/** Asks first if this device has games or rooms. */
export async function warnOfLoss(action: () => unknown): Promise<void> {
  const warning = await whatWouldBeLost().catch(unlessSignedOut);
  if (warning) confirmFirst(t("transfer.switch"), warning, action);
  else await action();
}

export async function switchPlayer(signIn: () => Promise<Identity>, path: string): Promise<void> {
  const former = owner.value;
  const player = await signIn();
  await unsubscribe(former);
  go(path, { replace: true });
  toast(t("transfer.done", { name: player.name }));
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
