// A chat's address, as people paste or type it.

export const SERVICES = { ntfy: "ntfy", discord: "Discord", slack: "Slack" };
export type Service = keyof typeof SERVICES;

const HOSTS: [RegExp, Service][] = [
  [/(^|\.)discord(app)?\.com$/, "discord"],
  [/(^|\.)slack(-gov)?\.com$/, "slack"],
  [/^ntfy\./, "ntfy"],
];

/** ntfy's app shows a topic's address without its scheme. */
export function withScheme(typed: string): string {
  const address = typed.trim();
  return /^[a-z]+:\/\//i.test(address) ? address : `https://${address}`;
}

export function hostOf(typed: string): string {
  return /^[^/]*\/\/([^/:?#]*)/.exec(withScheme(typed))?.[1].toLowerCase() ?? "";
}

/** Null if the address does not tell. */
export function serviceOf(typed: string): Service | null {
  return HOSTS.find(([host]) => host.test(hostOf(typed)))?.[1] ?? null;
}
