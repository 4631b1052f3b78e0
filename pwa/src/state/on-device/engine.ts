// The download that play with no server needs: Pyodide, and the server's own Python. The service worker answers
// for it from a cache of its own, which outlasts the app's releases.

import { signal } from "@preact/signals";
import { address, BASE_PATH } from "../../api/address";
import { ApiError } from "../../api/client";
import { registerWorker } from "../device/updates";

const CACHE = `tableside${BASE_PATH} engine`;
/** The cached copy is written last, so it lists only what is there. */
const LIST = address("/engine/files.json");

export interface EngineFile {
  path: string;
  /** As it is kept, and as it travels. */
  bytes: number;
  sent: number;
}

/** Why this browser cannot keep it, as the end of a message's key. */
export function obstacle(): "needsHttps" | "tooOld" | null {
  if (!isSecureContext) return "needsHttps";
  const isAble = "WebAssembly" in window && "caches" in window && navigator.serviceWorker && navigator.locks;
  return isAble ? null : "tooOld";
}

/** The share of the download that has come, while it is under way. */
export const progress = signal<number | null>(null);

export async function keptFiles(): Promise<EngineFile[] | null> {
  if (obstacle()) return null;
  const list = await caches.match(LIST, { cacheName: CACHE }).catch(() => null);
  return list?.json() ?? null;
}

export async function offeredFiles(): Promise<EngineFile[]> {
  // The parameter takes the request past the kept copy.
  return (await fetched(`${LIST}?offered`)).json();
}

/** Fetches what is not there yet, so it also brings an earlier download up to date. */
export async function download(): Promise<void> {
  progress.value = 0;
  try {
    if (!(await registerWorker())) throw new ApiError({ status: 0, code: "device_blocked" });
    await navigator.locks.request(CACHE, keepAll);
    await navigator.serviceWorker.ready;
  } catch (error) {
    throw asStorageError(error);
  } finally {
    progress.value = null;
  }
}

export async function remove(): Promise<void> {
  await caches.delete(CACHE);
}

export function asStorageError(error: unknown): unknown {
  if (error instanceof TypeError) return new ApiError({ status: 0, code: "download_failed" });
  if (!(error instanceof DOMException)) return error;
  return new ApiError({
    status: 0,
    code: error.name === "QuotaExceededError" ? "device_full" : "device_blocked",
  });
}

async function keepAll() {
  const [cache, files] = await Promise.all([caches.open(CACHE), offeredFiles()]);
  const total = files.reduce((sum, { sent }) => sum + sent, 0);
  for (const { path, bytes, sent } of files) {
    const url = address(`/${path}`);
    const advance = (share: number) => (progress.value = (progress.value ?? 0) + (share * sent) / total);
    if (await cache.match(url)) advance(1);
    else await cache.put(url, await counted(await fetched(url), (more) => advance(more / bytes)));
  }
  await cache.put(LIST, new Response(JSON.stringify(files)));
  const wanted = [LIST, ...files.map(({ path }) => address(`/${path}`))];
  for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
}

async function fetched(url: string) {
  const response = await fetch(url);
  if (!response.ok) throw new ApiError({ status: response.status, code: "download_failed" });
  return response;
}

async function counted(response: Response, count: (bytes: number) => void) {
  const [reader, parts] = [response.body?.getReader(), [] as BlobPart[]];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  return new Response(new Blob(parts), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}
