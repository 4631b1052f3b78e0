// Asks the referee in the worker about a saved game. Whatever it adds to the log is stored before anybody is told.

import { address } from "../../api/address";
import { ApiError } from "../../api/client";
import { serverNow } from "../../api/clock";
import { wantedLanguage } from "../language";
import { keptFiles } from "./engine";
import { type SavedGame, save, savedGame } from "./saved";

let worker: Promise<Worker> | null = null;

/** Starting takes seconds, so a page that will lead to a game does it ahead. */
export function wakeReferee(): Promise<Worker> {
  worker ??= keptFiles().then((files) => {
    if (!files) throw new ApiError({ status: 0, code: "not_downloaded" });
    const started = new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" });
    started.postMessage(files.map(({ path }) => address(`/${path}`)));
    return started;
  });
  worker.catch(() => (worker = null));
  return worker;
}

export async function load(id: string): Promise<SavedGame> {
  const saved = await savedGame(id);
  if (!saved) throw new ApiError({ status: 404, code: "unknown_table" });
  return saved;
}

/** One window at a time, so that each command sees the log as the last one left it. */
export function command<Answer>(id: string, name: string, ...parameters: unknown[]): Promise<Answer> {
  return navigator.locks.request(id, async () => ask<Answer>(await load(id), name, ...parameters));
}

/** `name` is a method of DeviceTable, in the server's on_device/referee.py. */
export async function ask<Answer>(saved: SavedGame, name: string, ...parameters: unknown[]): Promise<Answer> {
  const { answer, events, refusal } = await call({ saved, name, arguments: parameters });
  if (refusal) throw new ApiError({ status: 409, ...refusal });
  if (events.length > 0) await save({ ...saved, events: [...saved.events, ...events] });
  return answer;
}

async function call(request: object) {
  const running = await wakeReferee();
  const { port1, port2 } = new MessageChannel();
  const result = await new Promise<string | { crash: string }>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    running.onerror = () => resolve({ crash: "Its script did not load." });
    running.postMessage(
      JSON.stringify({ ...request, language: wantedLanguage.peek(), now: Math.round(serverNow()) }),
      [port2],
    );
  });
  port1.close();
  if (typeof result === "string") return JSON.parse(result);
  console.error(result.crash);
  throw new ApiError({ status: 0, code: "referee_failed" });
}
