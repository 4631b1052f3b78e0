// The settings that are also at hand in mid-game.

import { aboutGame } from "../../games/catalogue";
import { settings, storeSettings } from "../../state/storage";
import { Field, Select, Toggle } from "../../ui/forms";
import { highContrast, TEXT_SIZES } from "../../ui/looks";
import { LANGUAGES, type Language, language, setLanguage, t } from "../../ui/words";

/** `game` is the one in play, to leave out what only others need. */
export function Preferences({ game }: { game?: string }) {
  const { textSize, sound, vibration, oneTouch } = settings.value;
  // A computer's Chrome has the function, but no motor.
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const [usual] = TEXT_SIZES;
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  return (
    <>
      <div class="field-pair">
        <Field label={t("settings.language")}>
          <Select
            options={Object.entries(LANGUAGES) as [Language, string][]}
            value={language.value}
            onChoice={switchLanguage}
          />
        </Field>
        <Field label={t("settings.textSize")}>
          <Select
            options={TEXT_SIZES.map((size) => [size, percent.format(size / usual)])}
            value={textSize ?? usual}
            onChoice={(size) => storeSettings({ textSize: size === usual ? null : size })}
          />
        </Field>
      </div>
      <Toggle
        label={t("settings.contrast")}
        checked={highContrast.value}
        onChange={(contrast) => storeSettings({ contrast })}
      />
      <Toggle label={t("settings.sound")} checked={sound} onChange={(sound) => storeSettings({ sound })} />
      {canVibrate && (
        <Toggle
          label={t("settings.vibration")}
          checked={vibration}
          onChange={(vibration) => storeSettings({ vibration })}
        />
      )}
      {(!game || aboutGame(game).settings?.includes("oneTouch")) && (
        <Toggle
          label={t("settings.oneTouch")}
          note={t("settings.oneTouchNote")}
          checked={oneTouch}
          onChange={(oneTouch) => storeSettings({ oneTouch })}
        />
      )}
    </>
  );
}

async function switchLanguage(code: Language): Promise<void> {
  await setLanguage(code);
  storeSettings({ language: code });
}
