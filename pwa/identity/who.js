// Asks who is about to play: the one name field, and the form that Join and a handover share.

/** @import { Player } from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isStorageBlocked } from "../lib/storage.js";
import { givenName, guestNamed, ownerNamed, refreshPlayers, renameOwner } from "../net/players.js";
import { field, form, submit, toggle } from "../ui/controls.js";
import { note } from "../ui/layout.js";
import { complain } from "../ui/toast.js";

const LONGEST_NAME = 40;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Format}\u2800]/u;

/**
 * @param {string} label
 * @param {string} value
 */
export function nameField(label, value) {
  return labelled(label, nameInput(value));
}

/**
 * A form for whoever holds the phone. Another name than the owner's is a guest's, unless its writer says
 * that they are the owner.
 *
 * @param {string} label of the button
 * @param {(player: Player) => Promise<unknown>} action
 */
export function whoForm(label, action) {
  let ownerName = givenName();
  const input = nameInput(ownerName);
  const naming = labelled(t("player.yourName"), input);
  // The name field does not wait for these.
  const pictures = import("./pictures.js");
  const picturePlace = h("div", { class: "picture-place" });
  pictures.then(({ pictureChoice }) => picturePlace.append(pictureChoice(naming)), complain);
  const otherName = h("div", { class: "stack", hidden: true });
  const isOther = (/** @type {string} */ name) => ![ownerName, ""].includes(name) && ownerName !== "";

  function showOwner() {
    if (input.value === ownerName) input.value = givenName();
    ownerName = givenName();
    const params = { name: ownerName };
    otherName.replaceChildren(
      note(t("who.guest", params)),
      toggle(t("who.rename", params), false, { name: "rename", note: t("who.renameNote") }),
    );
    explainOtherName();
  }

  function explainOtherName() {
    otherName.hidden = !isOther(input.value.trim());
  }

  /** @param {Record<string, string>} values */
  async function proceed({ name, rename, avatar }) {
    const isGuest = isOther(name) && !rename;
    const player = await (isGuest ? guestNamed(name) : ownerNamed(name));
    if (avatar) await (await pictures).wearing(player, avatar);
    await action(player);
    // Only now, so that a full table or a wrong code changes nothing.
    if (isOther(name) && rename) await renameOwner(name).catch(complain);
  }

  input.addEventListener("input", explainOtherName);
  showOwner();
  refreshPlayers()
    .catch(complain)
    .then(() => givenName() === ownerName || showOwner());
  return form(proceed, { class: "stack" }, naming, picturePlace, otherName, submit(label));
}

/** @param {string} value */
function nameInput(value) {
  const typing = { autocomplete: "nickname", enterkeyhint: "go", autofocus: !value, dir: "auto" };
  const input = h("input", { name: "name", value, required: true, ...typing });
  input.addEventListener("input", () => input.setCustomValidity(faultOf(input.value.trim())));
  return input;
}

/** @param {string} name */
function faultOf(name) {
  // Unlike maxlength, this counts an emoji as one character, as the server does.
  const count = [...name].length;
  if (count > LONGEST_NAME) return t("name.tooLong", { most: LONGEST_NAME, count });
  return VISIBLE.test(name) ? "" : t("name.blank");
}

/**
 * Nobody sits down without passing this field, where storage is blocked, so the warning goes here.
 *
 * @param {string} label
 * @param {HTMLInputElement} input
 */
function labelled(label, input) {
  const warning = isStorageBlocked() && h("p", { class: "problem", role: "alert" }, t("storage.blocked"));
  return h("div", { class: "stack" }, warning, field(label, input));
}
