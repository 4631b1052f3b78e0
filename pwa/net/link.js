import { linkLost, onRestored } from "../src/api/link";

export { patience, reachable } from "../src/api/link";

export const link = new EventTarget();
linkLost.subscribe((isLost) => isLost && link.dispatchEvent(new Event("lost")));
onRestored(() => link.dispatchEvent(new Event("restored")));
