// Choosing a picture, which also names a player who cannot write.

/** @import { Player } from "../types.js" */
import { AVATARS, avatarPicture } from "../games/avatars/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";

/** @param {HTMLElement} field a name field, which is filled in with the animal's, unless a name has been typed */
export function pictureChoice(field) {
  const name = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  let filledIn = "";
  const choices = AVATARS.map((avatar) => {
    const animal = t(`picture.${avatar}`);
    function onchange() {
      if (name.value.trim() !== "" && name.value !== filledIn) return;
      filledIn = animal;
      name.value = animal;
      name.dispatchEvent(new Event("input"));
    }
    const radio = h("input", {
      type: "radio",
      name: "avatar",
      value: avatar,
      "aria-label": animal,
      onchange,
    });
    return h("span", null, radio, avatarPicture(avatar));
  });
  return h(
    "div",
    { class: "picture-choice", role: "radiogroup", "aria-label": t("picture.choose") },
    choices,
  );
}

/**
 * @param {Player} player
 * @param {string | undefined} avatar none keeps the picture that they have
 */
export async function wearing(player, avatar) {
  if (avatar) await api("PATCH", "/me", { as: player, body: { avatar } });
  return player;
}
