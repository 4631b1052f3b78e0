import { expect, test, vi } from "vitest";
import { MOST_WAITING, shareOfConnections } from "./connection-share";

function openFeeds(count: number) {
  const feeds: { mayWait: { value: boolean }; close: () => void }[] = [];
  for (let opened = 0; opened < count; opened++) {
    const over = new AbortController();
    feeds.push({ mayWait: shareOfConnections(over.signal), close: () => over.abort() });
  }
  return feeds;
}

test("of twelve feeds only the latest hold connections, and those that end make room", async () => {
  const feeds = openFeeds(12);
  const waiting = () => feeds.flatMap(({ mayWait }, index) => (mayWait.value ? index : []));
  await vi.waitFor(() => expect(waiting()).toEqual([9, 10, 11]));

  for (const { close } of feeds.splice(-MOST_WAITING)) close();
  await vi.waitFor(() => expect(waiting()).toEqual([6, 7, 8]));
  for (const { close } of feeds) close();
});
