// The app writes its addresses from its own root, such as "/table/ID", wherever that root is served.

// Every built script lies one folder below the root.
const ROOT = new URL(/* @vite-ignore */ "..", import.meta.url);

/** Where the app is served: "" or a path such as "/tableside". */
export const BASE_PATH = ROOT.pathname.slice(0, -1);

/** The full URL of one of the app's paths. Anything else, such as a full URL or "#id", stays as it is. */
export function address(path: string): string {
  return path.startsWith("/") ? ROOT.href + path.slice(1) : path;
}
