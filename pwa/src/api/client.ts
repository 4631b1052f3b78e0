// Requests to the API, sent again until they are answered. A POST keeps its idempotency key throughout.

import { signal } from "@preact/signals";
import createClient, {
  type Client,
  type ClientPathsWithMethod,
  type FetchOptions,
  type MethodResponse,
} from "openapi-fetch";
import { address } from "./address";
import { randomHex } from "./bytes";
import { noteDate } from "./clock";
import { dropWithTheLink, noteAnswer, patience, reachable, visible, whenSilentFor } from "./link";
import type { Problem, paths } from "./schema";
import { abortsWith, sleep } from "./wait";

const PREFIX = "/api/v1";
const PAUSE_SHARE = 0.1;
const SEND_AGAIN = ["unavailable", "too_many_polls"];
const GATEWAY_FAILURES = [502, 503, 504];

type Method = "get" | "post" | "patch" | "delete";
type Paths = {
  [Path in keyof paths as Path extends `${typeof PREFIX}${infer Rest}` ? Rest : never]: paths[Path];
};

export interface Bearer {
  token: string;
}

export interface Sending {
  /** The player who asks; a spectator otherwise. */
  as?: Bearer | null;
  /** The idempotency key, for a POST that outlives the page. */
  key?: string;
  /** Seconds that the server may hold the request. */
  takes?: number;
  /** Dropped while the page is hidden, to leave connections for other windows. */
  poll?: boolean;
  /** Given up as soon as it is overdue, because probes may be queued behind it. */
  impatient?: boolean;
  signal?: AbortSignal;
}

interface Content {
  params?: object;
  /** Sent as JSON, unless it is the bytes of a JSON file. */
  body?: unknown;
}

type ContentOf<Operation, Options = FetchOptions<Operation>> = {
  [Key in keyof Options as Key & keyof Content]: Key extends "body"
    ? Options[Key] | ArrayBuffer
    : Options[Key];
};

export class ApiError extends Error {
  readonly status: number;
  code: string;
  readonly params: Problem["params"];

  constructor({ status, code, detail, params }: Pick<Problem, "status" | "code"> & Partial<Problem>) {
    super(detail ?? code);
    this.status = status;
    this.code = code;
    this.params = params ?? {};
  }
}

/** The latest token that the server has turned down. */
export const refusedToken = signal<string | null>(null);

/** Each gives the answer's data, or throws an `ApiError`. */
export const api = { get: typed("get"), post: typed("post"), patch: typed("patch"), delete: typed("delete") };

export function apiUrl(path: string): string {
  return address(PREFIX + path);
}

export function authorization(as?: Bearer | null): Record<string, string> {
  return as ? { Authorization: `Bearer ${as.token}` } : {};
}

/** For `catch`, where a general refusal has a particular cause, with a message of its own. */
export function reword(code: string, particular: string) {
  return (error: unknown): never => {
    if (error instanceof ApiError && error.code === code) error.code = particular;
    throw error;
  };
}

function typed<M extends Method>(method: M) {
  return <Path extends ClientPathsWithMethod<Client<Paths>, M>>(
    path: Path,
    options: Sending & ContentOf<Paths[Path][M]>,
  ) => request(method, path, options as Sending & Content) as Promise<MethodResponse<Client<Paths>, M, Path>>;
}

/** What `api` does, for a path that is only known as text. */
export async function request(method: Method, path: string, options: Sending & Content): Promise<unknown> {
  const { as, poll, signal, key = randomHex() } = options;
  const headers = { ...authorization(as), ...(method === "post" && { "Idempotency-Key": key }) };
  for (let tries = 0; ; tries++) {
    if (poll) await visible();
    signal?.throwIfAborted();
    const answer = await attempt(method, path, { ...options, headers }, tries);
    signal?.throwIfAborted();
    if (answer && !answer.problem) return answer.data;
    if (answer?.problem && !SEND_AGAIN.includes(answer.problem.code)) {
      if (answer.problem.status === 401 && as) refusedToken.value = as.token;
      throw new ApiError(answer.problem);
    }
    if (poll && document.hidden) continue;
    await Promise.all([reachable(), sleep(patience(tries) * PAUSE_SHARE)]);
  }
}

const client = createClient<Paths>({
  baseUrl: apiUrl(""),
  cache: "no-store",
  bodySerializer: (body: unknown) => (body instanceof ArrayBuffer ? body : JSON.stringify(body)),
});
const send = client.request as (
  method: Method,
  path: string,
  init: Content & Pick<RequestInit, "headers" | "signal">,
) => Promise<{ data?: unknown; error?: Problem | string; response: Response }>;

/** Null if no answer came. */
async function attempt(
  method: Method,
  path: string,
  { params, body, headers, takes = 0, poll, impatient, signal }: Sending & Content & { headers: HeadersInit },
  tries: number,
) {
  const over = abortsWith(signal);
  const giveUp = () => over.abort();
  const sentAt = performance.now();
  const limitMs = takes * 1000 + patience(tries);
  const stopWaiting = whenSilentFor(limitMs, giveUp);
  const cutOff = impatient ? setTimeout(giveUp, limitMs) : undefined;
  if (poll) dropWithTheLink(over);
  try {
    const { data, error, response } = await send(method, path, {
      params,
      body,
      headers,
      signal: over.signal,
    });
    const { ok, status } = response;
    const told = typeof error === "object" ? error : null;
    if (!told && GATEWAY_FAILURES.includes(status)) return null;
    noteAnswer(sentAt, takes > 0);
    noteDate(response.headers.get("Date"));
    return { data, problem: ok ? null : { code: "internal_error", ...told, status } };
  } catch {
    return null;
  } finally {
    clearTimeout(cutOff);
    stopWaiting();
    over.abort();
  }
}
