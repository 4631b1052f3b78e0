// Gives open sheets an entry in the history, so that Back closes one instead of leaving the page.
//
// A sheet that is closed in another way leaves its entry behind, because `history.back()` takes effect
// later and would undo a change of page made meanwhile. Back then passes over the spent entry.

/** The page's address, while the sheets' entry is the current one. */
let entryAt = currentEntry();

export function addSheetEntry(): void {
  if (!history.state?.sheet) {
    history.replaceState({ ...history.state, underSheet: true }, "");
    history.pushState({ sheet: true }, "");
  }
  entryAt = currentEntry();
}

/** Whether a step through the history was Back from the sheets' entry, which leaves the page as it is. */
export function closeSheetOnBack(): boolean {
  const hasLeftEntry = entryAt === location.href && history.state?.underSheet;
  entryAt = currentEntry();
  if (!hasLeftEntry) return false;
  const sheets = [...document.querySelectorAll("dialog")].filter((sheet) => sheet.open);
  if (sheets.length === 0) history.back();
  sheets.pop()?.close();
  if (sheets.length > 0) addSheetEntry();
  return true;
}

function currentEntry(): string | null {
  return history.state?.sheet ? location.href : null;
}
