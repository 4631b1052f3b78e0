/** @import { Settings, Stored, TableNotes } from "../types.js" */
import * as storage from "../src/state/storage";
import "../src/state/me";

/**
 * @type {{ latest(): Stored, store(changes: Partial<Stored>): void, isStorageBlocked(): boolean,
 *   storeSettings(changes: Partial<Settings>): void, tableNotes(id: string): TableNotes,
 *   noteTable(id: string, changes: Partial<TableNotes>): void }}
 */
const old = /** @type {any} */ (storage);
export const { latest: stored, store, isStorageBlocked, storeSettings, tableNotes, noteTable } = old;
