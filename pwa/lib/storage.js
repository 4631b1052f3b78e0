// All that the app keeps on a device: one versioned JSON document in localStorage.

/** @import { Settings, Stored, TableNotes } from "../types.js" */
import { BASE_PATH } from "./navigation.js";

// Two servers under one host share the browser's storage, but not their players.
const KEY = `tableside${BASE_PATH}`;
const FORMAT = 1;
const TABLES_REMEMBERED = 200;

/** @type {Settings} */
const DEFAULT_SETTINGS = { language: null, sound: true, vibration: true, controller: false, oneTouch: false };

/** @type {string | null} The document, where the browser refuses to store it. */
let unsaved = null;

/**
 * Read afresh each time, because other tabs write too. Missing fields take their defaults and unknown
 * ones are kept, so that older and newer releases can share the document.
 *
 * @returns {Stored}
 */
export function stored() {
  const found = read();
  return {
    format: FORMAT,
    player: null,
    guests: [],
    screen: null,
    tables: {},
    push: null,
    secrets: {},
    recoveryOffered: null,
    ...found,
    settings: { ...DEFAULT_SETTINGS, ...found.settings },
  };
}

/** @param {Partial<Stored>} changes */
export function store(changes) {
  const text = JSON.stringify({ ...stored(), ...changes });
  try {
    localStorage.setItem(KEY, text);
    unsaved = null;
  } catch {
    unsaved = text;
  }
}

/** Whether what is stored would be gone after a reload. */
export function isStorageBlocked() {
  store({});
  return unsaved !== null;
}

/** @param {Partial<Settings>} changes */
export function storeSettings(changes) {
  store({ settings: { ...stored().settings, ...changes } });
}

/**
 * @param {string} tableId
 * @returns {TableNotes}
 */
export function tableNotes(tableId) {
  return stored().tables[tableId] ?? { seen: 0, commitment: null, nonces: {} };
}

/**
 * @param {string} tableId
 * @param {Partial<TableNotes>} changes
 */
export function noteTable(tableId, changes) {
  const others = Object.entries(stored().tables).filter(([id]) => id !== tableId);
  const recent = Object.fromEntries(others.slice(1 - TABLES_REMEMBERED));
  store({ tables: { ...recent, [tableId]: { ...tableNotes(tableId), ...changes } } });
}

/** @param {string} token one that the server no longer accepts. The owner's guests leave with the owner. */
export function forgetToken(token) {
  const { player, guests, screen } = stored();
  const isOwners = player?.token === token;
  store({
    player: isOwners ? null : player,
    guests: isOwners ? [] : guests.filter((guest) => guest.token !== token),
    screen: screen?.token === token ? null : screen,
  });
}

/** @returns {Partial<Stored>} */
function read() {
  try {
    return JSON.parse(unsaved ?? localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}
