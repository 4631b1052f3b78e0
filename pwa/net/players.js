import { t } from "../lib/i18n.js";

import * as me from "../src/state/me";

export { unlessSignedOut } from "../src/state/me";

/** @type {Record<string, (...parts: any[]) => Promise<any>>} */
const untyped = /** @type {any} */ (me);
export const { ownerNamed, renameOwner, refreshPlayers, signIn, deleteOwner, deleteGuest } = untyped;
export const givenName = () => me.givenName.peek();
export const owner = () => untyped.ensureOwner(t("player.unnamed"));
export const screenHost = () => untyped.ensureScreenHost(t("screen.title"));
/** @type {(name: string, present?: string[]) => Promise<any>} */
export const guestNamed = (name, present) => owner().then(() => me.guestNamed(name, present));
