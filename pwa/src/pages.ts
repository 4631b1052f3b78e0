/** The first part of each address that the app draws. The server and the service worker get this list too. */
export const PAGES = [
  "",
  "rules",
  "lesson",
  "join",
  "table",
  "tv",
  "room",
  "screen",
  "handover",
  "rivals",
  "rival",
  "settings",
  "transfer",
] as const;

export type PageName = (typeof PAGES)[number];
