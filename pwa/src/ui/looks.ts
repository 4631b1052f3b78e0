// The language, text size and contrast chosen in Settings, as the browser and the style sheets read them.

import { computed, effect } from "@preact/signals";
import { settings } from "../state/storage";
import { language } from "./words";

/** In pixels. The first is the browser's usual size. */
export const TEXT_SIZES = [16, 20, 24, 28, 32];

/** Until the player chooses, the device's own setting decides. */
export const highContrast = computed(
  () => settings.value.contrast ?? matchMedia("(prefers-contrast: more)").matches,
);

export function followLooks(): void {
  const page = document.documentElement;
  effect(() => {
    page.lang = language.value;
    page.style.setProperty("--text-size", `${settings.value.textSize ?? 0}px`);
    page.toggleAttribute("data-contrast", highContrast.value);
  });
}
