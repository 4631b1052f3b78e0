// The settings that are also at hand in mid-game.

/** @import { Language } from "../types.js" */
import { renewPush } from "../device/push.js";
import { LANGUAGES, language, t, useLanguage } from "../lib/i18n.js";
import { reopen } from "../lib/navigation.js";
import { stored, storeSettings } from "../lib/storage.js";
import { field, select, toggle } from "../ui/controls.js";
import { complain } from "../ui/toast.js";

export function preferences() {
  const { sound, vibration } = stored().settings;
  const languages = select(Object.entries(LANGUAGES), language(), {}, (code) => {
    switchLanguage(/** @type {Language} */ (code)).catch(complain);
  });
  return [
    field(t("settings.language"), languages),
    toggle(t("settings.sound"), sound, { onChange: (on) => storeSettings({ sound: on }) }),
    toggle(t("settings.vibration"), vibration, { onChange: (on) => storeSettings({ vibration: on }) }),
  ];
}

/** @param {Language} code */
async function switchLanguage(code) {
  await useLanguage(code);
  storeSettings({ language: code });
  reopen();
  await renewPush();
}
