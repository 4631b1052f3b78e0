// What the app does at each start that can wait until a page is on screen.

import { onRestored } from "./api/link";
import { moveToLastingAddress } from "./features/moving/leave";
import { aboutGame } from "./games/catalogue";
import { isSubscribed, subscribe } from "./state/device/push";
import { watchForUpdates } from "./state/device/updates";
import { refreshGames } from "./state/installed";
import { owner, refreshPlayers, unlessSignedOut } from "./state/me";
import { download, keptFiles } from "./state/on-device/engine";
import { lateRefusal, resendMoves } from "./state/outbox";
import { oldGuests } from "./state/upgrading";
import { currentPath, go } from "./ui/navigation";
import { complain, toast } from "./ui/toast";
import { addLaterWords, type Language, language, t } from "./ui/words";

export async function catchUp(): Promise<void> {
  lateRefusal.subscribe((kept) => kept && toast(t("move.notMadeIn", { game: aboutGame(kept.game).name })));
  resendMoves();
  watchForUpdates();
  // Whatever goes wrong, this address still works.
  moveToLastingAddress().catch(() => null);
  // One thing at a time. If the link died under all of them at once, no connection would be left for probes.
  await meetPlayers().catch(complain);
  language.subscribe(refreshGames);
  onRestored(refreshGames);
  await refreshGames();
  await addLaterWords().catch(() => null);
  // Whatever drives the app can tell by this that it has come to rest.
  document.documentElement.toggleAttribute("data-caught-up", true);
  // A new release may have new rules. If they cannot be fetched now, the next start tries again.
  if (await keptFiles()) await download().catch(() => null);
}

async function meetPlayers() {
  // A table screen is a spectator, also on a player's device.
  if (/^\/(tv|screen|watch)\//.test(currentPath())) return;
  const hasOldGuests = oldGuests().length > 0;
  const me = await refreshPlayers().catch(unlessSignedOut);
  // The page was drawn before the server knew whose guests they are.
  if (me && hasOldGuests) go(currentPath(), { replace: true });
  language.subscribe(renewPush);
}

function renewPush(code: Language) {
  // After a failure the switch still shows the truth, and while it is on the next start tries again.
  if (owner.value && isSubscribed()) subscribe(owner.value, code).catch(() => null);
}
