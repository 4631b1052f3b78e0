// Takes in a browser that has come from another of the server's addresses, before any page is drawn.

import { api } from "../../api/client";
import { draftName, refreshPlayers, unlessSignedOut } from "../../state/me";
import { askServer } from "../../state/server";
import { latest, store } from "../../state/storage";
import { currentPath, replaceAddress } from "../../ui/navigation";
import { confirmFirst } from "../../ui/sheet";
import { t } from "../../ui/words";
import { canonical, unpack } from "./plan";

const STAY_MS = 24 * 3600 * 1000;

/** Returns what to do once a page is on screen. It does not return at all if the browser is sent back. */
export async function arrive(): Promise<(() => unknown) | undefined> {
  const note = new URLSearchParams(location.hash.slice(1));
  const hash = note.get("hash")?.replace(/^[^#].*/s, "") ?? "";
  const [from, parcel, page] = [note.get("from"), note.get("parcel"), currentPath() + location.search];
  replaceAddress(page + hash);
  draftName.value = note.get("name") ?? "";
  if (note.has("back")) store({ staysUntil: Date.now() + STAY_MS });
  if (!parcel || (await takeIn(parcel)) || !from?.match(/^https?:\/\/[^/]/)) return;

  // The player is still at the address that they came from.
  const goBack = () => location.replace(`${from}${page}#moved&back&${new URLSearchParams({ hash })}`);
  if ((await askServer())?.addresses.map(canonical).includes(from)) return new Promise(goBack);
  // Anybody can write a link, so nobody is sent to an unknown address unasked.
  return () => confirmFirst(t("moving.back"), t("moving.leftBehind", { host: new URL(from).host }), goBack);
}

async function takeIn(code: string): Promise<boolean> {
  const [parcel] = await Promise.all([
    api.post("/parcels", { body: { code } }).catch(() => null),
    // A player who has been signed out here is forgotten, and so is in nobody's way.
    refreshPlayers().catch(unlessSignedOut),
  ]);
  const changes = parcel && unpack(latest(), JSON.parse(parcel.content));
  if (changes) store(changes);
  return Boolean(changes);
}
