// Adding somebody who has no phone, to a table or to a room.

/** @import { Player } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { guestNamed } from "../net/players.js";
import { form, submit } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { pictureChoice, wearing } from "./pictures.js";
import { nameField } from "./who.js";

/**
 * @param {() => string[]} present the ids of those who are in already, so that a namesake is somebody new
 * @param {(guest: Player) => Promise<unknown>} admit
 */
export function askForGuest(present, admit) {
  const field = nameField(t("lobby.guestName"), "");

  /** @param {Record<string, string>} values */
  async function add({ name, avatar }) {
    await admit(await wearing(await guestNamed(name, present()), avatar));
    sheet.close();
  }
  const content = form(add, { class: "stack" }, field, pictureChoice(field), submit(t("lobby.seatGuest")));
  const sheet = openSheet(t("lobby.addGuest"), h("p", { class: "muted" }, t("lobby.guestHow")), content);
}
