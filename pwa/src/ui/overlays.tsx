// What lies over every page: sheets, banners, toasts, and what is said to screen readers.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls";
import { visit } from "./navigation";
import { closeSheets, type Sheet, sheets } from "./sheet";
import { addSheetEntry } from "./sheet-history";
import { clearAnnouncements, shown, spoken } from "./toast";
import { t } from "./words";

/** Its children are banners. */
export function Overlays({ children }: { children?: ComponentChildren }) {
  useLayoutEffect(
    () =>
      visit.subscribe(() => {
        closeSheets();
        clearAnnouncements();
      }),
    [],
  );
  const top = sheets.value.at(-1);
  return (
    <>
      <div class="banners">
        {children}
        <Toasts id="toasts" isOnTop={!top} />
      </div>
      <Spoken />
      {sheets.value.map((sheet) => (
        <Dialog key={sheet.key} sheet={sheet} isOnTop={sheet === top} />
      ))}
    </>
  );
}

function Dialog({ sheet, isOnTop }: { sheet: Sheet; isOnTop: boolean }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    addSheetEntry();
    // Closing gives the focus back to what had it, which taking the element away would not.
    return () => element?.close();
  }, []);
  const title = typeof sheet.title === "string" ? sheet.title : sheet.title();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={sheet.close}
      onClick={(event) => event.target === dialog.current && sheet.close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("action.close")} onPress={sheet.close} />
      </div>
      <div class="sheet-body stack" tabindex={0}>
        <Content sheet={sheet} />
      </div>
      <Toasts isOnTop={isOnTop} />
    </dialog>
  );
}

function Content({ sheet }: { sheet: Sheet }) {
  return <>{sheet.content(sheet.close)}</>;
}

/** An open sheet covers and silences the rest of the page, so each has a place of its own. */
function Toasts({ id, isOnTop }: { id?: string; isOnTop: boolean }) {
  const message = isOnTop && shown.value;
  return (
    <div id={id} class="toasts" role="status">
      {message && (
        <p key={message.key} class="toast">
          {message.text}
        </p>
      )}
    </div>
  );
}

function Spoken() {
  return (
    <div id="spoken" class="visually-hidden" role="log">
      {spoken.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
