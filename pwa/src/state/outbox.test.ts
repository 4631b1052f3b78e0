import "../api/fake-server";
import { beforeEach, expect, test, vi } from "vitest";
import { noLink, serve, server } from "../api/fake-server";
import type { Move } from "../api/schema";
import { lateRefusal, resendMoves, sendMove } from "./outbox";
import { latest, store, tableNotes } from "./storage";

const moveAt = (table: string, move: Move) => ({
  table,
  game: "any",
  player: "ala",
  seat: 0,
  after: 3,
  body: { move },
});
const tablesAsked = () => server.requests.map(({ url }) => url.split("/").at(-2));

beforeEach(() => store({ player: { id: "ala", name: "Ala", token: "a" }, outbox: [] }));

test("a move is kept when its page is left, and a late refusal is noted at its table", async () => {
  serve(noLink);
  const page = new AbortController();
  const { kept, answer } = sendMove(moveAt("left", { type: "pass" }), { page: page.signal });
  page.abort();
  expect(latest().outbox).toEqual([kept]);

  serve(() => Response.json({ code: "stale_version" }, { status: 409 }));
  expect(await answer).toBeNull();
  expect([lateRefusal.value, tableNotes("left").refusal?.code, latest().outbox]).toEqual([
    kept,
    "stale_version",
    [],
  ]);
});

test("a watched move is never stored, and is not sent once its page is left", async () => {
  serve(noLink);
  const page = new AbortController();
  const watched = sendMove(moveAt("watched", { type: "look" }), { page: page.signal, watched: true });
  expect(latest().outbox).toEqual([]);
  const other = sendMove(moveAt("other", { type: "pass" }), { page: page.signal });
  await vi.waitFor(() => expect(tablesAsked()).toContain("watched"));
  page.abort();

  serve(() => Response.json({ version: 4 }));
  expect([await watched.answer, await other.answer, tablesAsked()]).toEqual([null, 4, ["other"]]);
});

test("of the moves that release 0.2.0 kept, all but a look are sent", async () => {
  serve(() => Response.json({ version: 4 }));
  const moves = [moveAt("look", { type: "look" }), moveAt("grab", { type: "grab", round: 1, tile: "red" })];
  store({ outbox: moves.map((move) => ({ ...move, key: move.table, madeAt: 0 })) });
  resendMoves();
  await vi.waitFor(() => expect(latest().outbox).toEqual([]));
  expect(tablesAsked()).toEqual(["grab"]);
});
