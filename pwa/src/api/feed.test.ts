import "./fake-server";
import { expect, test } from "vitest";
import { serve, server } from "./fake-server";
import { type Batch, followFeed } from "./feed";

const removed = (table_id: string, more = {}) => ({ type: "removed", table_id, ...more });
const event = (id: string, item: object) => `id: ${id}\ndata: ${JSON.stringify(item)}\n\n`;

function streamOf(...chunks: string[]) {
  const body = new ReadableStream({
    start(stream) {
      for (const chunk of chunks) stream.enqueue(new TextEncoder().encode(chunk));
    },
  });
  return { ok: true, body } as Response;
}

test("a feed goes on from its cursor, and hands over a new beginning whole", async () => {
  const split = event("2", removed("b"));
  const afresh = [removed("c", { reset: true }), removed("d")];
  const answers = [
    () => Response.json({ items: [], cursor: "1" }),
    () => streamOf(": ping\n\n", split.slice(0, 20), split.slice(20), event("0", afresh[0])),
    () => Response.json({ items: afresh, cursor: "0" }),
  ];
  serve(() => answers[server.requests.length - 1]());
  const over = new AbortController();
  const heard: [unknown, Batch][] = [];
  const following = followFeed("/me/feed", { as: null, signal: over.signal }, (items, batch) => {
    if (heard.push([items, batch]) === 3) over.abort();
  });

  await expect(following).rejects.toMatchObject({ name: "AbortError" });
  expect(heard).toEqual([
    [[], { first: true, reset: false }],
    [[removed("b")], { first: false, reset: false }],
    [afresh, { first: true, reset: true }],
  ]);
  expect(server.requests.map(({ url }) => new URL(url).searchParams.get("cursor"))).toEqual([null, "1", "2"]);
});
