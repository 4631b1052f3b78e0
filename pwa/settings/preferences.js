// The settings that are also at hand in mid-game.

/** @import { GameId, Language } from "../types.js" */
import { renewPush } from "../device/push.js";
import { LANGUAGES, language, t, useLanguage } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { stored, storeSettings } from "../lib/storage.js";
import { field, select, toggle } from "../ui/controls.js";
import { complain } from "../ui/toast.js";

/** @param {GameId} [game] the one in play, to leave out what only others need */
export function preferences(game) {
  // A computer's Chrome has the function, but no motor.
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const languages = select(Object.entries(LANGUAGES), language(), {}, (code) => {
    switchLanguage(/** @type {Language} */ (code)).catch(complain);
  });
  return [
    field(t("settings.language"), languages),
    switchFor("sound", t("settings.sound")),
    canVibrate && switchFor("vibration", t("settings.vibration")),
    (!game || game === "victory") &&
      switchFor("oneTouch", t("settings.oneTouch"), t("settings.oneTouchNote")),
  ];
}

/**
 * @param {"sound" | "vibration" | "oneTouch"} setting
 * @param {string} label
 * @param {string} [note]
 */
function switchFor(setting, label, note) {
  const onChange = (/** @type {boolean} */ on) => storeSettings({ [setting]: on });
  return toggle(label, Boolean(stored().settings[setting]), { note, onChange });
}

/** @param {Language} code */
async function switchLanguage(code) {
  await useLanguage(code);
  storeSettings({ language: code });
  reopen();
  await renewPush();
}
