import { api } from "../../api/client";
import { followFeed } from "../../api/feed";
import { linkLost } from "../../api/link";
import type { Table } from "../../api/schema";
import { wantedLanguage } from "../language";
import { keepTable, keptTable } from "../last-seen";
import { owner } from "../me";
import { latestDelivery, sendMove } from "../outbox";
import { type Identity, noteTable } from "../storage";
import { isOver } from "./history";
import type { TableSource } from "./source";

// A late ping is how a silent link is noticed.
const LIVE_PING_SECONDS = 3;
const HINT_SECONDS = 15;

/** For a request about a table, or about one of its seats. */
export function aboutTable(id: string) {
  return { path: { table_id: id } };
}

export function aboutSeat(id: string, seat: number) {
  return { path: { table_id: id, seat } };
}

/** @param signal aborts its requests, but for moves: those outlive the page */
export function serverTable(id: string, signal: AbortSignal): TableSource {
  const params = aboutTable(id);
  const by = (as: Identity | null = null) => ({ as, params, signal });
  const atSeat = (seat: number, as: Identity) => ({ as, params: aboutSeat(id, seat), signal });
  let newest: Table | undefined;
  const past = (query: { at: number; seat?: number }, as?: Identity | null) =>
    api.get("/tables/{table_id}", {
      ...by(as),
      params: { ...params, query: { ...query, words: wantedLanguage.peek() } },
    });

  function ping() {
    return newest?.options.pace === "live" && !isOver(newest) ? LIVE_PING_SECONDS : undefined;
  }

  return {
    id,
    isOnServer: true,

    follow({ as, after, onScreen, signal }, receive) {
      const query = {
        after: String(after),
        words: wantedLanguage.peek(),
        ...(onScreen && { screen: "true" }),
      };
      return followFeed(`/tables/${id}/feed`, { as, signal, query, ping }, (items, batch) => {
        const told = items.findLast((item) => item.type === "table")?.table;
        newest = told ?? newest;
        if (told && as && as.id === owner.peek()?.id) keepTable(told);
        if (told?.rematch_id) noteTable(told.rematch_id, { rematchOf: id });
        receive(items, batch);
      });
    },
    lastSeen: () => (linkLost.value ? keptTable(id) : null),
    view: (as) => api.get("/tables/{table_id}", by(as)),
    at: (at, as) => past({ at }, as),
    seenFrom: (at, seat) => past({ at, seat }),

    move: (move, watched) => sendMove({ ...move, table: id }, { page: signal, watched }),
    latestMove: () => latestDelivery(id),
    hint: (as) => api.get("/tables/{table_id}/hint", { ...by(as), takes: HINT_SECONDS }),

    askTakeback: (as) => api.post("/tables/{table_id}/takeback", by(as)),
    agreeToTakeback: (as) => api.post("/tables/{table_id}/takeback/accept", by(as)),
    dropTakeback: (as) => api.delete("/tables/{table_id}/takeback", by(as)),
    resign: (as) => api.post("/tables/{table_id}/resign", by(as)),
    vacate: (seat, as) => api.delete("/tables/{table_id}/seats/{seat}", atSeat(seat, as)),
    returnTo: (seat, as) => api.post("/tables/{table_id}/seats/{seat}/return", atSeat(seat, as)),
    setAutoPlay: (seat, on, as) =>
      api.patch("/tables/{table_id}/seats/{seat}", { ...atSeat(seat, as), body: { auto_play: on } }),

    async rematch(as) {
      const rematch = await api.post("/tables/{table_id}/rematch", by(as));
      noteTable(rematch.id, { rematchOf: id });
      return rematch;
    },
    review: (as) => api.get("/tables/{table_id}/review", by(as)),
    record: () => api.get("/tables/{table_id}/record", by()),
  };
}
