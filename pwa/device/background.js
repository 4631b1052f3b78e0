// What the app does at each start that can wait until a page is on screen.

import { currentPath, reopen } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { refreshPlayers, unlessSignedOut } from "../net/players.js";
import { watchForUpdates } from "./updates.js";

export async function catchUp() {
  if (stored().outbox?.length) import("../table/outbox.js").then(({ resendMoves }) => resendMoves());
  watchForUpdates();
  // A table screen is a spectator, also on a player's device.
  if (/^\/(tv|screen)\//.test(currentPath())) return;
  const hasOldGuests = stored().guests.some((guest) => !guest.adopted);
  const me = await refreshPlayers().catch(unlessSignedOut);
  // The page was drawn before the server knew whose guests they are.
  if (me && hasOldGuests) reopen();
  if (stored().push) await (await import("./push.js")).renewPush();
}
