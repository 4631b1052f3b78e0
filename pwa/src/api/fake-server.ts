// For unit tests: stands in for `fetch`. Import it before the client, which keeps the `fetch` that it finds.

import { vi } from "vitest";

type Answer = (request: Request) => Response | Promise<Response>;

/** The API's requests so far, and how the next ones are answered. Probes are always answered. */
export const server = {
  requests: [] as Request[],
  answer: noLink as Answer,
};

vi.stubGlobal("fetch", async (input: Request | string, init?: RequestInit) => {
  const request = typeof input === "string" ? new Request(input, init) : input;
  if (request.url.includes("/healthz")) return new Response();
  server.requests.push(request);
  return server.answer(request);
});

export function serve(answer: Answer): void {
  Object.assign(server, { requests: [], answer });
}

export function noLink(): never {
  throw new TypeError("No link");
}
