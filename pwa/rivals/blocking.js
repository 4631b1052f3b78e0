/** @import { Player } from "../types.js" */
/** @import { Profile } from "./types.js" */
import { t } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { api } from "../net/api.js";
import { button } from "../ui/controls.js";
import { confirmFirst } from "../ui/sheet.js";
import { nameOf } from "./people.js";

/**
 * @param {Player} player
 * @param {Profile} person
 */
export function askToBlock(player, person) {
  const block = () => api("POST", "/me/blocks", { as: player, body: { player: person.id } }).then(reopen);
  confirmFirst(t("block.title", { name: nameOf(person) }), t("block.warning"), block);
}

/**
 * @param {Player} player
 * @param {Profile} person
 */
export function unblockButton(player, person) {
  const unblock = () => api("DELETE", `/me/blocks/${person.id}`, { as: player }).then(reopen);
  return button(t("block.undo"), unblock, { kind: "small", spoken: `${t("block.undo")}: ${nameOf(person)}` });
}
