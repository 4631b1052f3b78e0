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
  "watch",
  "handover",
  "rivals",
  "rival",
  "offline",
  "settings",
  "transfer",
  "invitation",
  "owner",
] as const;

export type PageName = (typeof PAGES)[number];

/**
 * The page that a path names, its argument, and the path as it should be written. A link that is tapped in a
 * message often brings the end of its sentence along, as in "/join/K7PQ2.".
 */
export function readPath(path: string): { page: PageName; argument: string; path: string } | null {
  const [, first, second = ""] = path.split("/");
  const page = PAGES.find((name) => name === first);
  if (page === undefined) return null;
  const [argument] = second.match(/^[\w-]*/) ?? [""];
  return { page, argument, path: argument ? `/${page}/${argument}` : `/${page}` };
}
