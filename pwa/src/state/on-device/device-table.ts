// A table whose referee is on this device. It runs only while its page is in view.

import { randomHex } from "../../api/bytes";
import { ApiError } from "../../api/client";
import { serverNow } from "../../api/clock";
import { pageVisible, visible } from "../../api/link";
import type { Event, NewOptions, Review, ReviewProgress, Table } from "../../api/schema";
import { abortsWith, sleep, whenever } from "../../api/wait";
import { visitors } from "../me";
import type { Identity } from "../storage";
import type { TableSource } from "../table/source";
import { ON_DEVICE } from "./ids";
import { ask, command, load } from "./referee";
import { changes, type Taker } from "./saved";

interface News {
  table: Table;
  events: Event[];
  due_at: number | null;
}

/** @returns the new table's id */
export async function beginOnDevice(
  game: string,
  options: NewOptions,
  takers: Taker[],
  firstSeat: number | null,
) {
  const id = ON_DEVICE + randomHex().slice(0, 16);
  const seats = takers.map((taker, seat) => (taker.bot ? taker : { ...taker, player: `${id}-${seat}` }));
  const saved = {
    id,
    game,
    options,
    seats,
    seed: randomHex() + randomHex(),
    bot_seed: randomHex(),
    events: [],
  };
  await ask(saved, "begin", options, firstSeat);
  // Without this a browser may erase the games when it runs short of room.
  navigator.storage?.persist?.().catch(() => null);
  return id;
}

export function deviceTable(id: string): TableSource {
  const read = async <Answer>(name: string, ...parameters: unknown[]) =>
    ask<Answer>(await load(id), name, ...parameters);
  const by = (name: string) => (as: Identity) => command<Table>(id, name, as.id);
  const notHere = () => Promise.reject(new ApiError({ status: 409, code: "needs_server" }));
  let reviewed: Promise<Review | ReviewProgress | null> = Promise.resolve(null);

  return {
    id,
    isOnServer: false,

    async follow({ as, after, signal }, receive) {
      const people = (await load(id)).seats.flatMap(({ player, name }) =>
        player && name ? { id: player, name, token: player } : [],
      );
      if (people[0].id !== visitors.peek()[0]?.id) visitors.value = people;
      for (let known = after; ; ) {
        await visible();
        const heard = changes.peek();
        const { table, events, due_at } = await read<News>("news", as?.id ?? null, known);
        // A hard bot has thought during its delay, of which some may be left.
        await sleep(
          Math.min(Date.parse(events.at(-1)?.at ?? "") - serverNow(), table.options.bot_delay_ms) || 0,
        );
        signal.throwIfAborted();
        known = table.version;
        receive([{ type: "table", table, events }], { reset: false });
        if (await isDue(due_at, heard, signal)) await command(id, "attend");
        signal.throwIfAborted();
      }
    },
    lastSeen: () => null,
    view: (as) => read("view", as?.id ?? null),
    at: (version, as) => read("view", as?.id ?? null, version),
    seenFrom: (version, seat) => read("view", null, version, seat),

    move(made) {
      const { move, version = null } = made.body;
      const kept = { ...made, table: id, key: randomHex(), madeAt: Date.now() };
      return { kept, answer: command(id, "move", made.player, move, version) };
    },
    latestMove: () => undefined,
    hint: (as) => read("hint", as.id),

    askTakeback: by("ask_takeback"),
    agreeToTakeback: by("agree_to_takeback"),
    dropTakeback: by("refuse_takeback"),
    resign: by("resign"),
    vacate: notHere,
    returnTo: notHere,
    setAutoPlay: notHere,

    async rematch() {
      const { game, options, seats } = await load(id);
      return deviceTable(await beginOnDevice(game, options, seats, null)).view(null);
    },
    review() {
      const further = reviewed.then((soFar) =>
        soFar && soFar.progress === undefined ? soFar : read<Review | ReviewProgress>("review", soFar),
      );
      reviewed = further.catch(() => null);
      return further;
    },
    record: () => read("record"),
  };
}

/** Waits for that time, but gives false as soon as a game has changed, or the page is hidden or left. */
function isDue(at: number | null, heard: number, signal: AbortSignal) {
  const waiting = abortsWith(signal);
  let timer: number | undefined;
  return new Promise<boolean>((resolve) => {
    const isOutdated = () => changes.value !== heard || !pageVisible.value;
    if (signal.aborted || isOutdated()) return resolve(false);
    whenever(isOutdated, () => resolve(false), waiting.signal);
    waiting.signal.addEventListener("abort", () => resolve(false));
    if (at !== null) timer = setTimeout(() => resolve(true), at - serverNow() + 1);
  }).finally(() => {
    clearTimeout(timer);
    waiting.abort();
  });
}
