// Modal sheets, which rise from the bottom of a phone and float on larger screens. They are drawn outside the page,
// so nothing that happens on it can take one away: a sheet lasts until the player closes it or leaves the page.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./controls";
import { t } from "./words";

/** As a function, a title follows the language and whatever else it reads. */
type Title = string | (() => string);

export interface Sheet {
  key: number;
  title: Title;
  /** Called as a component is, so it may read signals and use hooks. */
  content: (close: () => void) => ComponentChildren;
  /** It outlives a change of page too, as what can be seen only once must. */
  lasting: boolean;
  close: () => void;
}

/** The topmost is last. */
export const sheets = signal<Sheet[]>([]);
let count = 0;

export function openSheet(title: Title, content: Sheet["content"], { lasting = false } = {}): Sheet {
  function close() {
    sheets.value = sheets.peek().filter((other) => other !== sheet);
  }
  const sheet = { key: count++, title, content, lasting, close };
  sheets.value = [...sheets.peek(), sheet];
  return sheet;
}

export function closeSheets(): void {
  for (const sheet of sheets.peek()) if (!sheet.lasting) sheet.close();
}

/** Asks before a step that is hard to undo. `label` names the step, as the title and on the button. */
export function confirmFirst(label: string, consequence: string, action: () => unknown): Sheet {
  return openSheet(label, (close) => (
    <>
      <p>{consequence}</p>
      <div class="buttons">
        <Button onPress={close}>{t("action.cancel")}</Button>
        <Button kind="primary" onPress={() => Promise.resolve(action()).then(close)}>
          {label}
        </Button>
      </div>
    </>
  ));
}
