// Takes this browser to a more lasting address of the server, if it can reach one. No page waits for that.

import { randomHex } from "../../api/bytes";
import { api, apiUrl } from "../../api/client";
import type { Proof } from "../../api/schema";
import { until } from "../../api/wait";
import { isInstalled } from "../../state/device/install";
import { draftName, unlessSignedOut } from "../../state/me";
import { keptFiles } from "../../state/on-device/engine";
import { askServer } from "../../state/server";
import { latest } from "../../state/storage";
import { address, currentPath, visit } from "../../ui/navigation";
import { sheets } from "../../ui/sheet";
import { canonical, moreLasting, toCarry } from "./plan";

const LOOK_UP_MS = 5000;

let isTouched = false;
for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (isTouched = true), true);

export async function moveToLastingAddress(): Promise<void> {
  // An installed app would open the other address in a browser, and a frame has storage of its own.
  if (isInstalled() || window !== top || Date.now() < (latest().staysUntil ?? 0)) return;
  // The download and its games cannot be carried along.
  if (await keptFiles()) return;
  const here = canonical(address("/"));
  const there = await firstThatIsOurs(moreLasting(here, (await askServer())?.addresses ?? []));
  if (!there) return;
  for (;;) {
    const { serial } = visit.peek();
    const parcel = isIdle() ? await leaveParcel() : null;
    if (parcel !== null && isIdle()) {
      const note = new URLSearchParams({ from: here, parcel, name: draftName.peek(), hash: location.hash });
      return location.replace(`${there}${currentPath()}${location.search}#moved&${note}`);
    }
    await until(() => visit.value.serial !== serial);
    isTouched = false;
    await until(() => sheets.value.length === 0);
  }
}

/** A newcomer goes even while typing, because their player may be waiting at the other address. */
function isIdle(): boolean {
  const { player, screen, secrets, outbox = [] } = latest();
  const isNewcomer = !player && !screen && !document.querySelector("[aria-busy=true]");
  const isUnderWay = outbox.length > 0 || Object.keys(secrets).length > 0 || sheets.peek().length > 0;
  return !isUnderWay && (isNewcomer || !isTouched);
}

/** Its code, which is empty if there is nobody to take along. */
async function leaveParcel(): Promise<string> {
  const stored = latest();
  const as = stored.player ?? stored.screen;
  if (!as) return "";
  const body = { content: JSON.stringify(toCarry(stored)) };
  const left = await api.post("/me/parcel", { as, body }).catch(unlessSignedOut);
  // A token that is refused is forgotten, so each try has one fewer.
  return left ? left.code : leaveParcel();
}

async function firstThatIsOurs(urls: string[]): Promise<string | undefined> {
  const verdicts = urls.map(isOurs);
  for (const [index, url] of urls.entries()) if (await verdicts[index]) return url;
}

/** Anybody can repeat the server's id, but not its answer to a new question. */
async function isOurs(url: string): Promise<boolean> {
  const question = `/server/proof?${new URLSearchParams({ address: url, challenge: randomHex() })}`;
  const theirs = await proofAt(`${url}/api/v1${question}`);
  return Boolean(theirs) && theirs === (await proofAt(apiUrl(question)));
}

function proofAt(url: string): Promise<string | null> {
  return fetch(url, { cache: "no-store", redirect: "error", signal: AbortSignal.timeout(LOOK_UP_MS) })
    .then((response) => response.json())
    .then(({ proof }: Proof) => proof)
    .catch(() => null);
}
